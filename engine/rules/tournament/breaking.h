#pragma once

// Breaking tables and putting them back. Each function returns the moves that it made.

#include "engine/rules/context.h"
#include "schemas/tournament_api.h"

namespace baize::tournament {

/// The other tables must have room. If it leaves a final table, that is drawn afresh.
std::vector<Move> break_up(Context& at, TournamentId tournament, std::int64_t number);
/// In their order, while there is one too many.
std::vector<Move> break_spare_tables(Context& at, TournamentId tournament);
/// The same, unless the director breaks them, a hand is in play or more entries are due.
std::vector<Move> break_when_due(Context& at, TournamentId tournament);

/// Takes back the latest break, if it came at this position or later and nobody has moved since.
std::optional<std::vector<Move>> unbreak(Context& at, TournamentId tournament, Position since);

/// Deals the seats that are taken out again.
std::vector<Move> redraw(Context& at, TournamentId tournament);
/// Moves players, drawn by lot, until the tables are even.
void even_out(Context& at, TournamentId tournament);

std::vector<MoveView> views_of(const RowSource& rows, std::span<const Move> moves);

}  // namespace baize::tournament
