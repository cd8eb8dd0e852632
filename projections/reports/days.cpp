#include "projections/reports/days.h"

#include "projections/organisation/organisation.h"

namespace baize::reports {

Outcome<Days> days_of(const Reading& at, std::optional<Day> from, std::optional<Day> to) {
  const Day today =
      organisation::business_day(at.rows.get<organisation::Venue>(at.venue_id), at.now);
  const Day last = to.value_or(std::max(today, from.value_or(today)));
  return days_between(from.value_or(last), last);
}

Outcome<Days> days_between(Day first, Day last) {
  if (last < first) {
    return refuse(Refusal::invalid_request, {.field = "to", .cause = Cause::not_allowed},
                  "to must not be before from.");
  }
  if (last >= first + Days::most) return limit_reached("days", Days::most);
  return Days{first, last};
}

Day period_of(Day day, Grouping grouping) {
  if (grouping == Grouping::week) return monday_of(day);
  return grouping == Grouping::month ? first_of_month(day) : day;
}

}  // namespace baize::reports
