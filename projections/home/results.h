#pragma once

// Lifetime results. A game counts from when it ends until it is reopened.

#include "projections/reading.h"
#include "schemas/home.h"
#include "schemas/home_api.h"

namespace baize::home {

/// Brings a game's results into line with its seats and its status.
void restate_results(Rows& rows, const Game& game);

Outcome<Leaderboard> show_leaderboard(const Reading& at, const ShowLeaderboard& query);
Outcome<Results> show_results(const Reading& at, const ShowResults& query);

}  // namespace baize::home
