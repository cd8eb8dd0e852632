#pragma once

// Runs of the tools, and the record that they leave.

#include "gateway/site.h"
#include "replay/recovery/recovery.h"

namespace baize::gateway {

/// Who asked for a run. The server itself has no place.
struct Asker {
  ActorId actor_id;
  bool is_owner = false;
  std::optional<audit::Place> place;
};

Outcome<audit::Run> start_tool(Site& site, const audit::StartRun& request, const Asker& asker);

/// In the audit log, and for a verify on the status page.
void note_run(Trail& trail, Upkeep& upkeep, const audit::StartRun& request,
              const audit::Report& report, const Asker& asker);

/// For RecoveryPlan::add_companions.
void recover_companions(const std::string& source, const DataDirectory& directory,
                        upkeep::Recovery& made);

}  // namespace baize::gateway
