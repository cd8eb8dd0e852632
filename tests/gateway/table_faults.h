#pragma once

#include <fmt/core.h>

#include <string>
#include <vector>

#include "events/outcome.h"
#include "gateway/importers/table/cell.h"

namespace baize::gateway::table {

/// Such as "not_a_number at line 2 in net", or "accepted".
template <class Value>
std::string fault_of(const Outcome<Value>& outcome) {
  if (outcome) return "accepted";
  const auto& [code, message, details] = outcome.error();
  std::string fault(code == Refusal::invalid_file ? name_of(*details.cause) : name_of(code));
  if (details.line) fault += fmt::format(" at line {}", *details.line);
  if (details.column) fault += " in " + *details.column;
  return fault;
}

template <class Value>
std::string message_of(const Outcome<Value>& outcome) {
  return outcome ? "accepted" : outcome.error().message;
}

/// One column of a file, from line 2 down.
struct OneColumn {
  OneColumn(std::string_view name, const std::vector<std::string>& texts) {
    for (const auto& text : texts) cells.push_back({text, std::ssize(cells) + 2, name});
  }

  [[nodiscard]] std::vector<const Cell*> all() const {
    std::vector<const Cell*> pointers;
    pointers.reserve(cells.size());
    for (const Cell& cell : cells) pointers.push_back(&cell);
    return pointers;
  }

  std::vector<Cell> cells;
};

}  // namespace baize::gateway::table
