#include "projections/closes/closes.h"

namespace baize::closes {

void reduce(Rows& rows, const Stamp& stamp, const DayClosed& event) {
  rows.put(Close{event.day, stamp.position, event});
}

const Close* last_close(const RowSource& rows, std::optional<Day> before) {
  const auto found = newest<Close>(rows, before, 1);
  return found.empty() ? nullptr : found.front();
}

Outcome<const Close*> find_close(const RowSource& rows, Day day) {
  const auto* close = rows.find<Close>(day);
  if (!close) return refuse(Refusal::day_not_closed, {.field = "day"});
  return close;
}

Outcome<ClosePage> list_closes(const Reading& at, const ListCloses& query) {
  ClosePage page{copies(newest<Close>(at.rows, query.before, query.limit + 1))};
  if (cut_to_page(page.closes, query.limit)) page.next = page.closes.back().day;
  return page;
}

}  // namespace baize::closes
