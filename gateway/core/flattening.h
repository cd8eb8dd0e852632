#pragma once

#include "gateway/core/database.h"
#include "projections/overlay.h"

namespace baize::core {

/// Brings the tables of sessions, rake and invoices into line with the rows that have changed.
void flatten(pg::Connection& database, const Store& store, const RowSource& before,
             const Overlay& changes);

}  // namespace baize::core
