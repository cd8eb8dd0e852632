#pragma once

#include "events/postings.h"
#include "projections/audit.h"
#include "schemas/moving_in.h"

namespace baize::moving_in {

/// Stands for the drawers and the bank of the time before these books.
inline constexpr Account before_these_books{Ledger::opening_balances};

void audit_openings(Audit& audit);

}  // namespace baize::moving_in
