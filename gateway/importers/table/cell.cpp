#include "gateway/importers/table/cell.h"

#include <fmt/core.h>

#include <utility>

#include "events/text.h"

namespace baize::gateway::table {

std::string shown(std::string_view text) {
  constexpr std::size_t most_bytes = 60;
  if (text.size() <= most_bytes) return fmt::format("\"{}\"", printable(text));

  const auto continues_character = [](unsigned char byte) { return (byte & 0xc0U) == 0x80; };
  std::size_t end = most_bytes;
  while (end > 0 && continues_character(static_cast<unsigned char>(text[end]))) --end;
  return fmt::format("\"{}...\"", printable(text.substr(0, end)));
}

Refusing refuse_file(Cause cause, std::string complaint, std::optional<std::int64_t> limit) {
  return refuse(Refusal::invalid_file, {.cause = cause, .limit = limit}, std::move(complaint));
}

Refusing refuse_line(std::int64_t line, Cause cause, std::string_view complaint,
                     std::optional<std::int64_t> limit) {
  return refuse(Refusal::invalid_file, {.cause = cause, .limit = limit, .line = line},
                fmt::format("Line {} {}", line, complaint));
}

Refusing refuse_cell(const Cell& cell, Cause cause, std::string_view complaint,
                     std::optional<std::int64_t> limit) {
  const std::string value = cell.empty() ? "the cell" : shown(cell.text);
  return refuse(
      Refusal::invalid_file,
      {.cause = cause, .limit = limit, .line = cell.line, .column = std::string(cell.column)},
      fmt::format("Line {}, column {}: {} {}", cell.line, cell.column, value, complaint));
}

Refusing refuse_empty(const Cell& cell) {
  return refuse_cell(cell, Cause::missing, "is empty. Fill it in, or delete the line.");
}

}  // namespace baize::gateway::table
