#pragma once

#include "projections/reading.h"
#include "schemas/reports_api.h"

namespace baize::reports {

/// Business days, both ends included.
struct Days {
  static constexpr int most = 366;

  Day from;
  Day to;

  /// Of a table whose key starts with `prefix` and then a day.
  template <class Row, class... Prefix>
  [[nodiscard]] Range<Row> range(Prefix... prefix) const {
    return under<Row>(prefix...).above(prefix..., from - 1).below(prefix..., to + 1);
  }

  template <class Row, class... Prefix>
  [[nodiscard]] std::vector<const Row*> scan(const RowSource& rows, Prefix... prefix) const {
    return rows.scan(range<Row>(prefix...), no_limit);
  }
};

/// Refuses days that are backwards, or too many.
Outcome<Days> days_between(Day first, Day last);
/// The same. Today, unless told.
Outcome<Days> days_of(const Reading& at, std::optional<Day> from, std::optional<Day> to);

inline bool is_by_time(Grouping grouping) { return grouping <= Grouping::month; }
/// The first day of the day's week or month, or else the day itself.
Day period_of(Day day, Grouping grouping);

}  // namespace baize::reports
