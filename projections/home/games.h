#pragma once

#include <vector>

#include "projections/audit.h"
#include "projections/reading.h"
#include "schemas/home.h"
#include "schemas/home_api.h"

namespace baize::home {

/// A game of another venue is not found.
Outcome<const Game*> find_game(const Reading& at, GameId id);

/// In the order the players joined.
std::vector<const Seat*> seats_of(const RowSource& rows, GameId game);

/// The player's seat, under their own id or that of a duplicate merged into them.
const Seat* find_seat(const RowSource& rows, GameId game, PlayerId player);

SeatView view_of(const RowSource& rows, const Seat& seat);

Outcome<GameView> show_game(const Reading& at, const ShowGame& query);
Outcome<GamePage> list_games(const Reading& at, const ListGames& query);
Outcome<MovementPage> list_movements(const Reading& at, const ListMovements& query);

std::optional<std::string> label_game(const RowSource& rows, const Secrets& secrets, AnyId id);

void audit_games(Audit& audit);

}  // namespace baize::home
