#pragma once

// A spreadsheet keeps every number, date and percentage as a binary fraction, and only the cell's
// format says which it is. These write one out as the text that was meant.

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace baize::gateway::table {

struct NumberFormat {
  enum class Kind : std::uint8_t { number, percentage, date, clock };

  Kind kind = Kind::number;
  /// For a format such as `00000`, which is how a card's number keeps its leading zeros.
  std::size_t least_digits = 0;
};

/// One of the formats that ECMA-376 numbers, and a workbook does not spell out.
NumberFormat built_in_format(int id);
/// Such as `dd/mm/yyyy hh:mm` or `#,##0.00 "kr"`.
NumberFormat format_of(std::string_view code);

/// To 15 digits and 9 decimals, so `2.9500000000000002` is `2.95`. A number of more than 15 whole
/// digits has lost some, and comes with an exponent. What is no number is left as it is.
std::string plain_number(std::string_view stored);

/// A date is in ISO 8601. `from_1904` is the workbook's date system.
std::string text_of(std::string_view stored, NumberFormat format, bool from_1904);

}  // namespace baize::gateway::table
