#pragma once

#include <optional>
#include <string_view>

#include "events/money.h"
#include "gateway/importers/table/scanner.h"

namespace baize::gateway::pokerstars {

inline constexpr auto npos = std::string_view::npos;

using table::Scanner;

/// Takes whatever stands before an amount's digits, such as "$" or "Rs. ".
std::string_view take_symbol(Scanner& text);

/// Takes an amount with its symbol: "$1,234.50", "€0,25", "1500". Nothing when there is none, or it
/// is finer than the currency's minor unit.
std::optional<Money> take_amount(Scanner& text, const Currency& currency);

/// The code that a symbol stands for when no code is given. No symbol is play money.
std::optional<std::string_view> code_of(std::string_view symbol);

}  // namespace baize::gateway::pokerstars
