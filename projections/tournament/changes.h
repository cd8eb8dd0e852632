#pragma once

// What the tournament's reducers share.

#include "projections/tournament/tournaments.h"

namespace baize::tournament {

/// For any event that names a tournament and a player.
template <class Event>
Entrant& edit_entrant(Rows& rows, const Event& event) {
  return rows.edit<Entrant>(event.player_id, event.tournament_id);
}

/// Completes a line of a player's history from its event's stamp.
inline void note(Rows& rows, const Stamp& stamp, Deed deed) {
  deed.position = stamp.position;
  deed.at = stamp.at;
  deed.actor_id = stamp.actor_id;
  rows.put(deed);
}

// seat_reducers.cpp
void vacate(Rows& rows, Entrant& entrant);
/// Ahead of the alternates.
void queue_first(Rows& rows, const Entrant& entrant);

// bust_reducers.cpp: whether the bust that ended their latest entry gives them a place.
void put_on_rail(Rows& rows, const Entrant& entrant);
void take_off_rail(Rows& rows, const Entrant& entrant);

}  // namespace baize::tournament
