#pragma once

#include "engine/catalogue.h"
#include "engine/rules/context.h"
#include "schemas/waitlist_api.h"

namespace baize::waitlist {

// lists.cpp
Outcome<WaitlistView> open_waitlist(Context& at, const OpenWaitlist& command);
Outcome<WaitlistView> close_waitlist(Context& at, const CloseWaitlist& command);
/// The venue's list for a game, opened or made if need be.
Outcome<WaitlistId> ensure_open(Context& at, GameTypeId game_type, const std::string& stakes,
                                const std::optional<spread::Spread>& spread = {});
bool has_tables(const Reading& at, WaitlistId list);

// entries.cpp
Outcome<EntryView> join(Context& at, const Join& command);
Outcome<EntryView> remove(Context& at, const Remove& command);
Outcome<EntryView> restore(Context& at, const Restore& command);
/// For a player of a broken table.
void list_ahead(Context& at, WaitlistId list, PlayerId player);
/// Also withdraws their call.
void unlist(Context& at, WaitlistEntryId id, Status status);
/// A player who is waiting or called.
Outcome<Entry> listed_entry(const Reading& at, WaitlistId list, PlayerId player);
/// Runs the floor, and gives the entry as it then is.
EntryView finish(Context& at, WaitlistEntryId entry);

// calls.cpp
Outcome<EntryView> call(Context& at, const Call& command);
Outcome<EntryView> respond(Context& at, const Respond& command);

// undo.cpp
std::vector<Reversal> reversals();

}  // namespace baize::waitlist
