#include <algorithm>
#include <tuple>

#include "projections/players/players.h"

namespace baize::players {
namespace {

void note_name_change(Rows& rows, const Stamp& stamp, Player& player) {
  if (player.named_at != 0) rows.erase<NameChange>(player.named_at);
  player.named_at = stamp.position;
  rows.put(NameChange{stamp.position, player.id});
}

void list_phone(Rows& rows, Player& player, std::optional<Digest> handle) {
  if (player.phone_handle) rows.erase<PhoneOf>(*player.phone_handle, player.id);
  player.phone_handle = handle;
  if (handle) rows.put(PhoneOf{*handle, player.id});
}

/// Leaves nothing that they could be found by.
void forget(Rows& rows, const Stamp& stamp, PlayerId id) {
  auto& player = rows.edit<Player>(id);
  for (const Card& card : std::exchange(player.cards, {})) rows.erase<CardOf>(card.handle);
  for (const ExternalId& known : std::exchange(player.external_ids, {})) {
    rows.erase<KnownAs>(known.handle);
  }
  list_phone(rows, player, {});
  player.email = player.phone = player.nickname = player.bar_reason = std::nullopt;
  player.erased = true;
  if (!player.merged_into) note_name_change(rows, stamp, player);
}

}  // namespace

void reduce(Rows& rows, const Stamp& stamp, const PlayerRegistered& event) {
  auto& player = rows.put(Player{.id = event.player_id,
                                 .name = event.name,
                                 .email = event.email,
                                 .phone = event.phone,
                                 .registered_at = stamp.at,
                                 .nickname = event.nickname});
  list_phone(rows, player, event.phone_handle);
  note_name_change(rows, stamp, player);
}

void reduce(Rows& rows, const Stamp& stamp, const PlayerChanged& event) {
  auto& player = rows.edit<Player>(event.player_id);
  player.name = event.name;
  player.email = event.email;
  player.phone = event.phone;
  player.nickname = event.nickname;
  list_phone(rows, player, event.phone_handle);
  note_name_change(rows, stamp, player);
}

void reduce(Rows& rows, const Stamp&, const ExternalIdLinked& event) {
  rows.edit<Player>(event.player_id)
      .external_ids.push_back({event.system, event.external_id, event.handle});
  rows.put(KnownAs{event.handle, event.player_id});
}

void reduce(Rows& rows, const Stamp&, const ExternalIdUnlinked& event) {
  std::erase_if(rows.edit<Player>(event.player_id).external_ids,
                [&](const ExternalId& known) { return known.handle == event.handle; });
  rows.erase<KnownAs>(event.handle);
}

void reduce(Rows& rows, const Stamp& stamp, const PlayersMerged& event) {
  auto& player = rows.edit<Player>(event.player_id);
  auto& duplicate = rows.edit<Player>(event.duplicate_id);
  if (!player.email) player.email = duplicate.email;
  if (!player.phone) player.phone = duplicate.phone;
  const bool has_lapsed = player.tier_until && *player.tier_until <= stamp.at;
  if (!player.tier_id || (has_lapsed && duplicate.tier_id))
    std::tie(player.tier_id, player.tier_until) = std::tie(duplicate.tier_id, duplicate.tier_until);
  for (const Card& card : std::exchange(duplicate.cards, {})) player.cards.push_back(card);
  if (!player.legal_hold) player.legal_hold = duplicate.legal_hold;
  if (!player.bar_reason) player.bar_reason = duplicate.bar_reason;
  player.excluded_until = std::max(player.excluded_until, duplicate.excluded_until);
  for (const ExternalId& known : std::exchange(duplicate.external_ids, {})) {
    player.external_ids.push_back(known);
    rows.edit<KnownAs>(known.handle).player_id = player.id;
  }
  duplicate.duplicate_ids.push_back(duplicate.id);
  for (const PlayerId id : std::exchange(duplicate.duplicate_ids, {})) {
    player.duplicate_ids.push_back(id);
    rows.edit<Player>(id).merged_into = player.id;
  }
  note_name_change(rows, stamp, duplicate);
}

void reduce(Rows& rows, const Stamp&, const PlayerBarred& event) {
  rows.edit<Player>(event.player_id).bar_reason = event.reason;
}

void reduce(Rows& rows, const Stamp&, const BarLifted& event) {
  rows.edit<Player>(event.player_id).bar_reason.reset();
}

void reduce(Rows& rows, const Stamp&, const PlayerExcluded& event) {
  rows.edit<Player>(event.player_id).excluded_until = event.until;
}

void reduce(Rows& rows, const Stamp&, const TierSet& event) {
  auto& player = rows.edit<Player>(event.player_id);
  player.tier_id = event.tier_id;
  player.tier_until = event.until;
}

void reduce(Rows& rows, const Stamp&, const CardIssued& event) {
  rows.edit<Player>(event.player_id).cards.push_back(event.card);
  rows.put(CardOf{event.card.handle, event.player_id});
}

void reduce(Rows& rows, const Stamp&, const CardRevoked& event) {
  auto& cards = rows.edit<Player>(event.player_id).cards;
  const auto card = std::ranges::find(cards, event.card_id, &Card::id);
  ensure(card != cards.end(), "a card is missing");
  rows.erase<CardOf>(card->handle);
  cards.erase(card);
}

void reduce(Rows& rows, const Stamp&, const LegalHoldPlaced& event) {
  rows.edit<Player>(event.player_id).legal_hold = event.reason;
}

void reduce(Rows& rows, const Stamp&, const LegalHoldLifted& event) {
  rows.edit<Player>(event.player_id).legal_hold.reset();
}

void reduce(Rows& rows, const Stamp& stamp, const PlayerErased& event) {
  for (const PlayerId id : ids_of(rows.get<Player>(event.player_id))) forget(rows, stamp, id);
}

}  // namespace baize::players
