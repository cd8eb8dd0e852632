#pragma once

#include "engine/log/reader.h"
#include "projections/reading.h"
#include "schemas/audit_api.h"

namespace baize {

/// An event as people read it: the sentence its schema gives, its fields and its postings. Things
/// go by the names that `rows` has for them.
audit::Event tell(const Event& event, const Catalogue& catalogue, const RowSource& rows,
                  const Secrets& secrets);

}  // namespace baize
