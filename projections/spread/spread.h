#pragma once

#include "projections/reading.h"
#include "schemas/spread_api.h"

namespace baize::spread {

const GameType* find_game_type(const RowSource& rows, GameTypeId id);
/// For an id that an event or a row holds.
const GameType& game_type(const RowSource& rows, GameTypeId id);

Settings settings_of(const RowSource& rows, VenueId venue);
inline Settings settings_of(const Reading& at) { return settings_of(at.rows, at.venue_id); }

/// Such as "1/2" or "0.25/0.50".
std::string stakes_of(Money small_blind, Money big_blind, const Currency& currency);

Outcome<GameTypes> list_game_types(const Reading& at, const ListGameTypes& query);
Outcome<RakeStructures> list_rake_structures(const Reading& at, const ListRakeStructures& query);
Outcome<Settings> show_settings(const Reading& at, const ShowSettings& query);

std::optional<std::string> label_game_type(const RowSource& rows, const Secrets&, AnyId id);
std::optional<std::string> label_rake(const RowSource& rows, const Secrets&, AnyId id);

}  // namespace baize::spread
