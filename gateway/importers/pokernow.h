#pragma once

#include <string_view>

#include "events/money.h"
#include "events/outcome.h"
#include "schemas/gateway_api.h"
#include "schemas/home_api.h"

namespace baize::gateway {

/// Reads a PokerNow ledger into the command that records it, for books kept in `currency`.
///
/// The lines are in file order, from one to 2,000 of them, and at least one has a time. Amounts
/// are from zero to Money::limit. Refuses with invalid_file, unit_required or net_disagrees.
Outcome<home::ImportLedger> read_pokernow(const PokerNowOptions& options, std::string_view file,
                                          const Currency& currency);

}  // namespace baize::gateway
