#pragma once

#include <memory>

#include "engine/engine.h"
#include "engine/store/projection.h"
#include "schemas/audit_api.h"

namespace baize {

/// Replays the log up to the archive's position into new views, beside those in use.
std::unique_ptr<Projection> replay_afresh(const DataDirectory& directory, const Archive& archive,
                                          const Progress& progress);

struct Reconciliation {
  std::int64_t rows = 0;
  /// Where the stored rows differ from the replay. Putting the replay in their place mends these.
  std::vector<audit::Finding> stale_rows;
  /// Where the events disagree with their own postings. No rebuild mends these.
  std::vector<audit::Finding> journal_faults;
  std::vector<audit::Finding> notices;
};

/// Compares the stored rows with fresh ones, and the fresh areas with the fresh journal. Both must
/// have a snapshot at the archive's position. Each list holds its first hundred findings.
Reconciliation reconcile(const Archive& archive, const std::shared_ptr<Views>& fresh);

}  // namespace baize
