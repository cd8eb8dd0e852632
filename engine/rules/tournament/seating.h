#pragma once

// Tables and seats, for the commands that need them.

#include "engine/rules/context.h"
#include "engine/rules/tournament/draw.h"

namespace baize::tournament {

/// Refuses someone who is playing elsewhere, or who has excluded themselves.
Outcome<void> can_sit(const Reading& at, PlayerId player);
/// Refuses a seat that is not there, or not free.
Outcome<void> check_seat(const Reading& at, TournamentId tournament, Seat seat,
                         std::string_view field);
/// How many more `max_seats` lets sit.
std::int64_t seats_allowed(const Reading& at, TournamentId tournament);

/// A venue with tables of its own lends one that is spare. Any other numbers them as they come.
Outcome<std::int64_t> open_table(Context& at, TournamentId tournament,
                                 std::optional<std::int64_t> number);
bool can_open_again(const Reading& at, TournamentId tournament, const Break& broken);
/// Opens tables until so many more can sit, if it can. Returns how many can.
std::int64_t make_room(Context& at, TournamentId tournament, std::int64_t players);

/// A draw that no other moment repeats.
Draw draw_now(const Context& at, TournamentId tournament, std::optional<std::int64_t> except = {});
void seat_player(Context& at, TournamentId tournament, PlayerId player, Seat seat, bool drawn);
/// Draws seats for as many of those waiting as can sit, in their order.
void seat_the_queue(Context& at, TournamentId tournament);
/// While it is running, puts those who are waiting back in their last seats, or else in others.
void seat_again(Context& at, TournamentId tournament, std::vector<PlayerId> players);
/// Everyone waits, and the tables go back.
void clear_tables(Context& at, TournamentId tournament);

}  // namespace baize::tournament
