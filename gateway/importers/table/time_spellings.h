#pragma once

#include <optional>
#include <string_view>

#include "events/time.h"

namespace baize::gateway::table {

/// A date, with or without a time, as one cell spells it.
struct SpelledTime {
  /// The date under each reading of 01/02/2024, where there is such a date. They are equal when
  /// the spelling leaves no doubt, and at least one is present.
  std::optional<Day> day_first;
  std::optional<Day> month_first;
  std::optional<Duration> since_midnight;
  /// Ahead of UTC.
  std::optional<Duration> offset;
};

/// Reads ISO 8601, the spellings of spreadsheets (`1/31/24 9:05 PM`, `31.01.2024`, `31-Jan-24`,
/// with months in English, Portuguese or Spanish), their serial numbers, and Unix seconds or
/// milliseconds. Years run from 1900 to 2199; one of two digits is from 1969 to 2068.
std::optional<SpelledTime> read_spelling(std::string_view cell);

/// A time of day with no date: `21:05`, `9:05:30 PM`, or a spreadsheet's fraction of a day.
std::optional<Duration> read_clock(std::string_view cell);

}  // namespace baize::gateway::table
