#pragma once

#include <optional>
#include <span>
#include <string>

#include "events/outcome.h"
#include "events/time.h"
#include "gateway/importers/table/cell.h"
#include "schemas/spreadsheets.h"

namespace baize::gateway::table {

using spreadsheets::DateOrder;

/// Reads one file's dates and times, in any spelling that `read_spelling` knows.
///
/// Whether 01/02/2024 is in January is decided once for the file: by the caller, or else by any
/// date that reads only one way. Otherwise the date is refused.
class TimeReader {
 public:
  /// `cells` are all the file's dates and times.
  static Outcome<TimeReader> learn(std::span<const Cell* const> cells,
                                   std::optional<DateOrder> known = {});

  /// The date as written, whatever time follows it. Refuses an empty cell.
  [[nodiscard]] Outcome<Day> day(const Cell& cell) const;

  /// A time without an offset is on the wall clock of `zone`, for which `is_zone` must hold.
  /// Refuses an empty cell, a date alone, and a time that the zone skipped or had twice.
  [[nodiscard]] Outcome<Instant> instant(const Cell& cell, const std::string& zone) const;

 private:
  explicit TimeReader(std::optional<DateOrder> order) : order_(order) {}

  std::optional<DateOrder> order_;
};

}  // namespace baize::gateway::table
