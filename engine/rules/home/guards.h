#pragma once

// What the rules of a home game ask before they record anything.

#include <string_view>

#include "engine/rules/context.h"
#include "schemas/home.h"

namespace baize::home {

inline constexpr std::int64_t most_players = 500;

/// Any game but an archived one.
Outcome<const Game*> live_game(const Reading& at, GameId id);
Outcome<const Game*> unended_game(const Reading& at, GameId id);

/// A game whose chips may change. A difference that was shared out is of the chips as they were,
/// so it goes back to the table first.
Outcome<const Game*> open_game(Context& at, GameId id);

/// `field` is what the request calls the player.
Outcome<const Seat*> seated(const Reading& at, GameId game, PlayerId player,
                            std::string_view field);
Outcome<const Seat*> playing(const Reading& at, GameId game, PlayerId player,
                             std::string_view field);

void withdraw_sharing(Context& at, const Game& game);

}  // namespace baize::home
