#pragma once

// What the floor's commands are made of. A step's caller has checked whatever its comment asks for,
// and ends with finish(). Rows are passed by id, since a step changes them.

#include "engine/rules/guards.h"
#include "projections/cash/views.h"

namespace baize::cash {

/// A seat that this venue's table has now.
Outcome<const Seat*> find_place(const Reading& at, Place place, std::string_view field = "seat");
Outcome<const Session*> session_in(const Reading& at, Place place, std::string_view field = "seat");
/// Refuses a seat that is not there for this player to take.
Outcome<void> check_seat_for(const Reading& at, Place place, PlayerId player,
                             std::string_view field = "seat");
/// Refuses a number that another table has, and a must-move that leads back to the table.
Outcome<void> check_setup(const Reading& at, CashTableId table, const Setup& setup);

/// The seat must be free, and the player must have no other held. Gives the hold its id and start.
void hold_seat(Context& at, Place place, Hold hold, std::optional<Sealed> reason = {});
/// Does nothing to a seat that is not held.
void release(Context& at, Place place, Release why);
/// When a call or an offer that is made now lapses.
Instant answer_by(const Reading& at);

void begin_session(Context& at, Place place, PlayerId player, std::optional<Sealed> notes);
void move(Context& at, SessionId session, Place to);
void leave(Context& at, SessionId session);

/// Refuses what check_setup() does, and taking away a seat that someone is in.
Outcome<void> set_up(Context& at, CashTableId table, const Setup& setup);
/// Its sessions must have ended.
void close(Context& at, CashTableId table);
void begin_breaking(Context& at, CashTableId table, bool automatic);
/// For a breaking table that a player has just left.
void close_if_emptied(Context& at, CashTableId table);

/// Runs the floor, and gives the thing as it then is, with the command's `action`.
TableView finish(Context& at, CashTableId table);
SeatView finish(Context& at, Place place);
SessionView finish(Context& at, SessionId session);
SeatChangeView finish(Context& at, SeatChangeId request);

}  // namespace baize::cash
