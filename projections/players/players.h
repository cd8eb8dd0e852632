#pragma once

#include <string_view>

#include "projections/reading.h"
#include "schemas/players.h"
#include "schemas/players_api.h"

namespace baize::players {

/// The player an id stands for today: for a duplicate, the one it was merged into.
const Player* find_player(const RowSource& rows, PlayerId id);
/// The same, for an id that an event or a row holds.
const Player& get_player(const RowSource& rows, PlayerId id);
/// Their own, and those of the duplicates merged into them.
std::vector<PlayerId> ids_of(const Player& player);

/// Whether their self-exclusion is in force.
bool is_excluded(const Reading& at, PlayerId id);

Digest external_handle(const Secrets& secrets, std::string_view system, std::string_view id);
const Player* find_by_external_id(const Reading& at, std::string_view system, std::string_view id);

PlayerView view_of(const Player& player);
Outcome<PlayerView> show_player(const Reading& at, const ShowPlayer& query);
Outcome<PlayerView> show_myself(const Reading& at, const ShowMyself& query);
Outcome<PlayerPage> list_players(const Reading& at, const ListPlayers& query);

std::optional<std::string> label_player(const RowSource& rows, const Secrets& secrets, AnyId id);

}  // namespace baize::players
