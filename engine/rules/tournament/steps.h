#pragma once

// What a tournament's commands share. Rows are passed by id, since a step changes them.

#include "engine/rules/guards.h"
#include "projections/tournament/views.h"

namespace baize::tournament {

/// One of this venue's whose clock has started, and that is neither bagged nor over.
Outcome<const Tournament*> running(const Reading& at, TournamentId id);
/// One that is neither finished nor cancelled.
Outcome<const Tournament*> live(const Reading& at, TournamentId id);
/// One whose field and pool can still change: it is not cancelled, and no deal stands.
Outcome<const Tournament*> undecided(const Reading& at, TournamentId id);

/// Someone who has not busted.
Outcome<const Entrant*> still_in(const Reading& at, TournamentId tournament, PlayerId player,
                                 std::string_view field = "player_id");
/// The same, and they have a seat.
Outcome<const Entrant*> at_a_table(const Reading& at, TournamentId tournament, PlayerId player,
                                   std::string_view field = "player_id");

/// Ends every command that changes the field or the pool, and records what follows from it: the
/// overlay, the end of the tournament, or its going on again.
void settle(Context& at, TournamentId id);
/// Settles, and gives the tournament as it then is.
TournamentView settled(Context& at, TournamentId id);

}  // namespace baize::tournament
