#pragma once

#include <algorithm>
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

/// For a page of rows that are keyed by a player and then by `id`: theirs and their duplicates'.
template <class Row, class Id>
std::vector<const Row*> newest_of(const RowSource& rows, const Player& player, Id Row::* id,
                                  std::optional<Id> before, std::int64_t limit) {
  std::vector<const Row*> found;
  for (const PlayerId alias : ids_of(player)) {
    const auto more = newest<Row>(rows, before, limit, alias);
    found.insert(found.end(), more.begin(), more.end());
  }
  std::ranges::sort(found, std::greater{}, id);
  cut_to_page(found, limit);
  return found;
}

/// Whether their self-exclusion is in force.
bool is_excluded(const Reading& at, PlayerId id);

Digest external_handle(const Secrets& secrets, std::string_view system, std::string_view id);
const Player* find_by_external_id(const Reading& at, std::string_view system, std::string_view id);

/// In any case, with or without the spaces, colons and dashes that readers differ in.
Digest card_handle(const Secrets& secrets, std::string_view number);
/// Of its last digits, so that a country code or a leading zero does not matter. Nothing for text
/// that is no phone number.
std::optional<Digest> phone_handle(const Secrets& secrets, std::string_view phone);

PlayerView view_of(const RowSource& rows, const Player& player);
Outcome<PlayerView> show_player(const Reading& at, const ShowPlayer& query);
Outcome<PlayerView> show_myself(const Reading& at, const ShowMyself& query);
Outcome<PlayerPage> list_players(const Reading& at, const ListPlayers& query);

std::optional<std::string> label_player(const RowSource& rows, const Secrets& secrets, AnyId id);

/// For something of one player's, such as a session, which goes by their name.
template <class Row>
std::optional<std::string> label_by_player(const RowSource& rows, const Secrets& secrets,
                                           AnyId id) {
  const auto* row = rows.find<Row>(id_cast<decltype(Row::id)>(id));
  return row ? label_player(rows, secrets, id_cast(row->player_id)) : std::nullopt;
}

}  // namespace baize::players
