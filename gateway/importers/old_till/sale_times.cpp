#include "gateway/importers/old_till/sale_times.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "gateway/importers/old_till/columns.h"
#include "gateway/importers/table/time_spellings.h"
#include "gateway/importers/table/times.h"

namespace baize::gateway::old_till {
namespace {

using moving_in::WrittenTime;

/// No tab stays open for this long, and a number that comes round daily is further apart.
constexpr Duration longest_invoice = hours(20);

/// The refusal names the option that would answer it.
Refusing asking_for(const char* option, Refused refusal) {
  refusal.details.field = option;
  return Refusing{std::move(refusal)};
}

Outcome<WrittenTime> time_in(const table::Row& row, const table::TimeReader& times,
                             std::optional<Day> undated) {
  const table::Cell& time = row[sale::time];
  const auto clock = table::read_clock(time.text);
  const table::Cell& dated = time.empty() || clock ? row[sale::date] : time;
  WrittenTime written;
  if (clock) written.clock = clock->micros;
  if (dated.empty()) {
    if (!undated) {
      return asking_for("date",
                        table::refuse_line(row.line, Cause::no_dates, "has no date.").value());
    }
    written.day = *undated;
    written.is_business_day = true;
    return written;
  }

  const auto day = times.day(dated);
  if (!day && day.error().details.cause == Cause::ambiguous_time)
    return asking_for("dates", day.error());
  if (!day) return refusal_of(day);
  if (day->number < 1) return refuse_cell(dated, Cause::too_small, "is before 1970. Correct it.");
  written.day = *day;
  const auto spelled = table::read_spelling(dated.text).value();
  if (!clock && spelled.since_midnight) written.clock = spelled.since_midnight->micros;
  if (written.clock && spelled.offset) written.offset = spelled.offset->micros;
  return written;
}

Duration apart(const WrittenTime& one, const WrittenTime& other) {
  const auto micros = days(one.day.number - other.day.number).micros + one.clock.value_or(0) -
                      other.clock.value_or(0);
  return {std::max(micros, -micros)};
}

}  // namespace

Outcome<std::vector<WrittenTime>> times_of(std::span<const table::Row> rows,
                                           const moving_in::SalesOptions& options) {
  if (options.date && options.date->number < 1) return invalid("date", Cause::not_allowed);
  const auto reader =
      table::TimeReader::learn(cells_of(rows, std::array{sale::time, sale::date}), options.dates);
  if (!reader) return refusal_of(reader);

  std::vector<WrittenTime> times;
  std::map<std::string_view, std::size_t> latest_of;
  for (const table::Row& row : rows) {
    const table::Cell& invoice = row[sale::invoice];
    const auto above = latest_of.find(invoice.text);
    const bool goes_on = above != latest_of.end();
    const bool is_blank = row[sale::time].empty() && row[sale::date].empty();
    const auto time =
        goes_on && is_blank ? times[above->second] : time_in(row, *reader, options.date);
    if (!time) return refusal_of(time);
    if (goes_on && !options.daily_numbers && apart(*time, times[above->second]) > longest_invoice) {
      const auto complaint =
          fmt::format("is also on line {}, on another day.", rows[above->second].line);
      return asking_for("daily_numbers",
                        refuse_cell(invoice, Cause::duplicate_row, complaint).value());
    }
    latest_of[invoice.text] = times.size();
    times.push_back(*time);
  }

  // Dates that were merely saved with 00:00 after them do not belong to the night before.
  const auto is_untimed = [](const WrittenTime& time) { return time.clock.value_or(0) == 0; };
  if (std::ranges::all_of(times, is_untimed)) {
    for (WrittenTime& time : times) time.clock = time.offset = std::nullopt;
  }
  return times;
}

}  // namespace baize::gateway::old_till
