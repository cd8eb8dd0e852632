#pragma once

#include <string_view>
#include <vector>

#include "replay/reconcile/statement.h"

namespace baize::gateway::card_processor {

/// A card or e-wallet processor's statement, with amounts in whole units of the currency.
/// docs/audit.md gives its columns.
Outcome<std::vector<StatementLine>> read_statement(std::string_view file, const Currency& currency,
                                                   std::optional<spreadsheets::DateOrder> dates);

}  // namespace baize::gateway::card_processor
