#pragma once

#include "engine/rules/context.h"
#include "schemas/chain_api.h"
#include "schemas/sync.h"

namespace baize::chain {

// membership.cpp
/// Records only what is new, so a quiet chain adds nothing to the log.
Outcome<Nothing> note_progress(Context& at, const sync::NoteProgress& command);
Outcome<Nothing> resume_wallets(Context& at, const ResumeWallets& command);

// adopting.cpp
/// Brings the books into line with an entry of the directory. Again changes nothing.
Outcome<Nothing> adopt(Context& at, const sync::Adopt& command);
/// Whether a change made here has yet to reach Core, whose copy is then out of date.
bool is_ahead(const Reading& at, const sync::Adopt& command, Aspect aspect, AnyId part = {});
/// Keeps the count of its uses here, and stops any other campaign that has its code.
Outcome<void> adopt_campaign(Context& at, offers::Campaign campaign);

// people.cpp
Outcome<void> adopt_person(Context& at, const sync::Adopt& command);

// cloning.cpp
Outcome<void> adopt_pattern(Context& at, VenueId venue, sync::Pattern pattern);

}  // namespace baize::chain
