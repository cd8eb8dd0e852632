#pragma once

#include "projections/reading.h"
#include "schemas/audit_api.h"

namespace baize {

/// A page ends after a whole account, whatever it holds in each unit.
Outcome<audit::Balances> list_balances(const Reading& at, const audit::ListBalances& query);

}  // namespace baize
