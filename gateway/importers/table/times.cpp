#include "gateway/importers/table/times.h"

#include <cctz/civil_time.h>
#include <cctz/time_zone.h>
#include <fmt/core.h>

#include <stdexcept>

#include "gateway/importers/table/time_spellings.h"

namespace baize::gateway::table {
namespace {

Outcome<SpelledTime> spelling_of(const Cell& cell) {
  if (cell.empty()) return refuse_empty(cell);
  if (const auto time = read_spelling(cell.text)) return *time;
  return refuse_cell(cell, Cause::not_a_time,
                     "is not a date, or a date and a time. Write it like 2024-01-31 21:05:00.");
}

Outcome<Day> day_of(const Cell& cell, const SpelledTime& time, std::optional<DateOrder> order) {
  if (!order && time.day_first && time.month_first && time.day_first != time.month_first) {
    return refuse_cell(
        cell, Cause::ambiguous_time,
        fmt::format("could be {} or {}, and the rest of the file does not say which. "
                    "Write the dates year first, as those two are.",
                    to_text(*time.day_first), to_text(*time.month_first)));
  }
  if (order != DateOrder::mdy && time.day_first) return *time.day_first;
  if (order != DateOrder::dmy && time.month_first) return *time.month_first;
  return refuse_cell(cell, Cause::not_a_time,
                     fmt::format("is not a date with the {} first. Write it like 2024-01-31.",
                                 order == DateOrder::dmy ? "day" : "month"));
}

/// `on_the_wall` is what the zone's clocks showed, read as if that were UTC.
Outcome<Instant> in_zone(const Cell& cell, Instant on_the_wall, const std::string& zone_name) {
  cctz::time_zone zone;
  if (!cctz::load_time_zone(zone_name, &zone)) throw std::invalid_argument("no zone " + zone_name);

  const auto second = on_the_wall.micros / seconds(1).micros;
  const auto found = zone.lookup(cctz::civil_second(1970) + second);
  if (found.kind == cctz::time_zone::civil_lookup::UNIQUE) {
    return on_the_wall + seconds(found.pre.time_since_epoch().count() - second);
  }
  const bool skipped = found.kind == cctz::time_zone::civil_lookup::SKIPPED;
  return refuse_cell(
      cell, skipped ? Cause::not_a_time : Cause::ambiguous_time,
      fmt::format("{} when the clocks changed in {}. Add its offset, such as +01:00.",
                  skipped ? "was skipped" : "came twice", zone_name));
}

}  // namespace

Outcome<TimeReader> TimeReader::learn(std::span<const Cell* const> cells,
                                      std::optional<DateOrder> known) {
  if (known) return TimeReader(known);

  const Cell* witness = nullptr;
  std::optional<DateOrder> order;
  for (const Cell* cell : cells) {
    const auto time = read_spelling(cell->text);
    if (!time || (time->day_first && time->month_first)) continue;
    const auto needed = time->day_first ? DateOrder::dmy : DateOrder::mdy;
    if (!witness) {
      witness = cell;
      order = needed;
    } else if (order != needed) {
      return refuse_cell(
          *cell, Cause::ambiguous_time,
          fmt::format("has the {} first, but {} on line {} does not. Write all "
                      "dates like 2024-01-31.",
                      time->day_first ? "day" : "month", shown(witness->text), witness->line));
    }
  }
  return TimeReader(order);
}

Outcome<Day> TimeReader::day(const Cell& cell) const {
  const auto time = spelling_of(cell);
  if (!time) return refusal_of(time);
  return day_of(cell, *time, order_);
}

Outcome<Instant> TimeReader::instant(const Cell& cell, const std::string& zone) const {
  const auto time = spelling_of(cell);
  if (!time) return refusal_of(time);
  if (!time->since_midnight) {
    return refuse_cell(cell, Cause::not_a_time,
                       "has no time of day. Write it like 2024-01-31 21:05:00.");
  }
  const auto date = day_of(cell, *time, order_);
  if (!date) return refusal_of(date);

  const Instant on_the_wall = Instant{} + days(date->number) + *time->since_midnight;
  if (time->offset) return on_the_wall + Duration{-time->offset->micros};
  return in_zone(cell, on_the_wall, zone);
}

}  // namespace baize::gateway::table
