#pragma once

#include "engine/store/projection.h"
#include "schemas/audit_api.h"

namespace baize {

/// Reads the whole log, and stops at its first fault. Every event must be there, hash as it did,
/// decode, balance, and open under its keys; the tree must give every stored hash and the head.
/// It needs neither rows nor a log that is fit to be written to.
audit::Report verify(const Log& log, const Catalogue& catalogue, const Secrets& secrets,
                     const Progress& progress);

audit::Finding finding_of(const Damage& damage);

}  // namespace baize
