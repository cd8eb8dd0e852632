#pragma once

#include <array>
#include <optional>
#include <string_view>

namespace baize::gateway::table {

/// A column that an importer asks for. Names match whatever their case, accents, spaces and
/// punctuation, so `buy_in` finds "Buy-In". The text must outlive every table read with it.
struct Column {
  std::string_view name;
  /// Other names, best first. One counts only when the file has no better.
  std::array<std::string_view, 20> aliases{};
  /// Whether the file may lack the column. Any cell may be empty either way.
  bool optional = false;
  /// What the user says that this file calls it, in place of those names. Empty leaves it out.
  std::optional<std::string_view> heading{};
};

}  // namespace baize::gateway::table
