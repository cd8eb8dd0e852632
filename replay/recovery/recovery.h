#pragma once

// Making new books out of a backup, or out of what is left of a damaged log. Neither touches what
// it reads.

#include <functional>
#include <optional>
#include <string>

#include "engine/engine.h"
#include "engine/store/projection.h"
#include "schemas/upkeep_api.h"

namespace baize {

struct RecoveryPlan {
  std::string from;
  /// A new or empty directory.
  std::string to;
  Progress progress;
  /// Brings the gateway's databases over from `source`, before the directory counts as a store.
  std::function<void(const std::string& source, const DataDirectory& directory,
                     upkeep::Recovery& made)>
      add_companions;
};

/// From the latest backup unless told, and to its end unless told.
Outcome<upkeep::Recovery> restore(const RecoveryPlan& plan, std::optional<std::int64_t> backup,
                                  std::optional<Position> until);

/// Keeps every commit before the first event that cannot be shown to be whole.
Outcome<upkeep::Recovery> salvage(const RecoveryPlan& plan);

// carrying.cpp: what the two have in common.

Outcome<void> check_vacant(const std::string& path);
/// Copies the log up to a commit mark, and the key files that `source` has.
void carry_over(const Log& log, Position until, const std::string& source,
                const DataDirectory& directory);
/// Makes the copy books of their own.
void start_afresh(const DataDirectory& directory, const std::string& source,
                  const RecoveryPlan& plan, upkeep::Recovery& made);

}  // namespace baize
