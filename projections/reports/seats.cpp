#include <algorithm>
#include <map>

#include "projections/cash/floor.h"
#include "projections/cash/usage.h"
#include "projections/organisation/organisation.h"
#include "projections/reports/days.h"
#include "projections/reports/reports.h"

namespace baize::reports {
namespace {

using organisation::Venue;

Rate ratio(std::int64_t part, std::int64_t whole) {
  if (whole == 0) return {};
  return {scale(Money{part}, Rate::whole, whole, Rounding::half_even).minor()};
}

Rate use_of(cash::SeatTime time) { return ratio(time.occupied_seconds, time.open_seconds); }

SeatUseRow row_of(std::string label, cash::SeatTime time) {
  return {std::move(label), time.open_seconds / 60, time.occupied_seconds / 60, use_of(time)};
}

}  // namespace

Outcome<SeatUseReport> report_seat_use(const Reading& at, const ReportSeatUse& query) {
  const auto days = days_of(at, query.from, query.to);
  if (!days) return refusal_of(days);
  const Grouping grouping = query.group_by.value_or(Grouping::day);
  if (grouping == Grouping::game) return invalid("group_by", Cause::not_allowed);

  const auto& venue = at.rows.get<Venue>(at.venue_id);
  const auto time_of = [&](auto holder, Day first, Day last) {
    return cash::seat_time(at.rows, id_cast(holder), start_of(venue, first),
                           start_of(venue, last + 1), at.now);
  };
  SeatUseReport report{days->from, days->to, use_of(time_of(venue.id, days->from, days->to))};
  if (grouping == Grouping::table) {
    for (const auto* table : cash::tables_of(at)) {
      report.rows.push_back(row_of(std::to_string(table->setup.table_number),
                                   time_of(table->id, days->from, days->to)));
    }
    return report;
  }
  for (Day first = days->from, last = first; last <= days->to; last = last + 1) {
    const Day period = period_of(first, grouping);
    if (last < days->to && period_of(last + 1, grouping) == period) continue;
    report.rows.push_back(row_of(to_text(period), time_of(venue.id, first, last)));
    first = last + 1;
  }
  return report;
}

Outcome<PeakReport> report_peak_hours(const Reading& at, const ReportPeakHours& query) {
  const auto days = days_of(at, query.from, query.to);
  if (!days) return refusal_of(days);
  const auto& venue = at.rows.get<Venue>(at.venue_id);
  const std::int64_t first_hour = venue.day_starts_at / 60;

  struct Cell {
    std::int64_t seconds = 0;
    std::int64_t occupied_seconds = 0;
  };
  // By weekday and hours into the business day. A clock change moves, skips or repeats an hour, so
  // each stretch is placed by what the wall clock showed.
  std::map<std::pair<std::int64_t, std::int64_t>, Cell> cells;
  const Instant end = start_of(venue, days->to + 1);
  for (Instant from = start_of(venue, days->from); from < std::min(end, at.now);) {
    const Day day = organisation::business_day(venue, from);
    const auto minute = in_minutes(wall_clock(from, venue.zone));
    const Instant until = std::min(from + minutes(60 - (minute % 60)), start_of(venue, day + 1));
    const auto weekday = day.number - monday_of(day).number + 1;

    Cell& cell = cells[{weekday, ((minute / 60) - first_hour + 24) % 24}];
    cell.seconds += in_seconds(std::min(until, at.now) - from);
    cell.occupied_seconds +=
        cash::seat_time(at.rows, id_cast(venue.id), from, until, at.now).occupied_seconds;
    from = until;
  }

  PeakReport report{days->from, days->to};
  for (const auto& [when, cell] : cells) {
    report.rows.push_back(
        {when.first, (when.second + first_hour) % 24, ratio(cell.occupied_seconds, cell.seconds)});
  }
  return report;
}

}  // namespace baize::reports
