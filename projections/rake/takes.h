#pragma once

#include "projections/audit.h"
#include "projections/reading.h"
#include "schemas/rake_api.h"

namespace baize::rake {

/// Both ends are included.
std::vector<const Take*> takes_between(const RowSource& rows, CashTableId table, Instant start,
                                       Instant end);
/// The hands and time charges among those that no count has yet covered.
std::vector<const Take*> uncounted(const RowSource& rows, CashTableId table, Instant start,
                                   Instant end);

Outcome<TakePage> list_takes(const Reading& at, const ListTakes& query);

/// The money is in the cage's audit. This notices boxes that were short.
void audit_takes(Audit& audit);

}  // namespace baize::rake
