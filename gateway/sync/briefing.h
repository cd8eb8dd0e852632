#pragma once

#include "gateway/links/doorway.h"
#include "schemas/sync.h"

namespace baize::gateway {

/// Records what Core answered to a call. Each entry is a commit of its own, so that one which
/// cannot be taken in yet is postponed, and holds up no other. False when too many are.
bool take_in(const Doorway& books, const sync::Call& call, const sync::Briefing& briefing,
             const std::string& core_key);

}  // namespace baize::gateway
