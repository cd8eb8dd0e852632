#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "events/outcome.h"

namespace baize::gateway::table {

/// A value that knows where it stood, so that a refusal can say.
struct Cell {
  /// Without quotes or surrounding space. Empty too when the file lacks an optional column.
  std::string text;
  /// The physical line on which its row begins, from 1.
  std::int64_t line = 0;
  /// The name the importer asked for. It points into that Column.
  std::string_view column;

  [[nodiscard]] bool empty() const { return text.empty(); }
};

/// In quotes, shortened, and safe to print.
std::string shown(std::string_view text);

// Each refuses with invalid_file. A complaint says what is wrong and then how to mend it. It
// follows nothing, `Line 4 ` and `Line 4, column net: "12x" ` respectively.

Refusing refuse_file(Cause cause, std::string complaint, std::optional<std::int64_t> limit = {});
Refusing refuse_line(std::int64_t line, Cause cause, std::string_view complaint,
                     std::optional<std::int64_t> limit = {});
Refusing refuse_cell(const Cell& cell, Cause cause, std::string_view complaint,
                     std::optional<std::int64_t> limit = {});

/// For a cell that needs a value and has none.
Refusing refuse_empty(const Cell& cell);

}  // namespace baize::gateway::table
