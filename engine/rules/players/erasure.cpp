// Erasing destroys a person's keys. Every event stays as it was, so every hash still verifies.

#include "engine/rules/players/rules.h"
#include "projections/players/players.h"

namespace baize::players {

Outcome<const Player*> known_player(const Reading& at, PlayerId id, std::string_view field) {
  const auto* player = find_player(at.rows, id);
  if (!player) return not_found(field);
  if (player->erased) return refuse(Refusal::player_erased, {.field = std::string(field)});
  return player;
}

Outcome<PlayerView> place_legal_hold(Context& at, const PlaceLegalHold& command) {
  return known_player(at, command.player_id).and_then([&](const Player* player) {
    at.record(LegalHoldPlaced{player->id, at.seal(player->id, command.reason)});
    return show_player(at, {command.player_id});
  });
}

Outcome<PlayerView> lift_legal_hold(Context& at, const LiftLegalHold& command) {
  return known_player(at, command.player_id).and_then([&](const Player* player) {
    if (player->legal_hold) at.record(LegalHoldLifted{player->id});
    return show_player(at, {command.player_id});
  });
}

Outcome<PlayerView> erase_player(Context& at, const ErasePlayer& command) {
  const auto found = known_player(at, command.player_id);
  if (!found) return refusal_of(found);
  const Player player = **found;
  if (player.legal_hold) return refuse(Refusal::legal_hold);
  if (is_excluded(at, player.id)) return refuse(Refusal::self_excluded);

  for (const Area& area : at.catalogue().areas()) {
    if (!area.part_with) continue;
    for (const PlayerId id : ids_of(player)) {
      if (const auto parted = area.part_with(at, id, command.forfeit); !parted)
        return refusal_of(parted);
    }
  }
  record_erasure(at, player.id, command.reason);
  return show_player(at, {player.id});
}

void record_erasure(Context& at, PlayerId player, std::string_view reason) {
  at.record(PlayerErased{player, at.seal(at.venue_id, reason)});
  for (const PlayerId id : ids_of(at.rows.get<Player>(player)))
    at.record(KeyDestroyed{id_cast(id)});
}

}  // namespace baize::players
