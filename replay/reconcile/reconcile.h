#pragma once

#include <memory>

#include "engine/engine.h"
#include "engine/store/projection.h"
#include "replay/reconcile/findings.h"
#include "schemas/audit_api.h"

namespace baize {

// rows.cpp

/// Replays the log up to the archive's position into new views, beside those in use.
std::unique_ptr<Projection> replay_afresh(const DataDirectory& directory, const Archive& archive,
                                          const Progress& progress);

struct StaleRows {
  std::int64_t compared = 0;
  /// Putting the replay in place of the stored rows mends these.
  Findings findings;
};

/// Of one area, or of all. Both views must have a snapshot at the archive's position.
StaleRows compare_rows(const Archive& archive, const std::shared_ptr<Views>& fresh,
                       const std::optional<std::string>& area);

// books.cpp

struct Reconciliation {
  /// Where the events disagree with themselves. No rebuild mends these.
  Findings faults;
  Findings notices;
  std::int64_t closed = 0;
  /// What mends the faults.
  audit::Adjust adjustment;
};

/// Runs every area's checks on the fresh rows, and compares the areas with the journal.
Reconciliation check_books(const Archive& archive, const std::shared_ptr<Views>& fresh,
                           std::optional<Day> day);

/// Adds the positions of the latest events about the finding's subject, or to its account.
void add_events(audit::Finding& finding, const Views& views, Position last);

}  // namespace baize
