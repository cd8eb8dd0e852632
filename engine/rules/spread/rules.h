#pragma once

#include "engine/rules/context.h"
#include "schemas/spread_api.h"

namespace baize::spread {

Outcome<GameType> add_game_type(Context& at, const AddGameType& command);
Outcome<GameType> change_game_type(Context& at, const ChangeGameType& command);
Outcome<RakeStructure> add_rake_structure(Context& at, const AddRakeStructure& command);
Outcome<Settings> change_settings(Context& at, const ChangeSettings& command);

/// One that may be dealt now.
Outcome<const GameType*> active_game_type(const Reading& at, GameTypeId id);
/// What a request's `rake_id` makes of the one there was: `none` takes it away.
Outcome<std::optional<RakeId>> chosen_rake(const Reading& at, std::optional<RakeId> given,
                                           std::optional<RakeId> otherwise);
/// Refuses blinds or buy-ins that are the wrong way round, and more seats than the game deals.
Outcome<void> check(const Reading& at, const Spread& spread);
/// One spelling for each: without spaces, and with `any` in lower case.
std::string tidy_stakes(std::string stakes);

}  // namespace baize::spread
