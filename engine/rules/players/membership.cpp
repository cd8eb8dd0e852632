// A member's tier, and the cards that they are known by.

#include <algorithm>

#include "engine/rules/guards.h"
#include "engine/rules/players/rules.h"
#include "projections/players/players.h"
#include "schemas/offers.h"

namespace baize::players {
namespace {

constexpr std::int64_t most_cards = 20;

/// Nobody without the store's key can work it out from the card's id.
std::string new_code(const Secrets& secrets, CardId id) {
  const Digest secret = secrets.digest("players.card_code", to_text(id));
  return "bz" + to_text(AnyId{secret.high}) + to_text(AnyId{secret.low});
}

}  // namespace

Outcome<void> set_tier(Context& at, PlayerId player, TierId tier, std::optional<Instant> until) {
  if (!tier.is_nobody() && !at.rows.find<offers::Tier>(tier)) return not_found("tier_id");
  const auto wanted = tier.is_nobody() ? std::nullopt : std::optional(tier);
  const Player& was = get_player(at.rows, player);
  if (was.tier_id == wanted && was.tier_until == until) return {};
  if (auto allowed = needs_manager(at); !allowed) return allowed;
  at.record(TierSet{player, wanted, until});
  return {};
}

Outcome<PlayerView> issue_card(Context& at, const IssueCard& command) {
  const auto found = known_player(at, command.player_id);
  if (!found) return refusal_of(found);
  const Player* player = *found;
  if (std::ssize(player->cards) >= most_cards) return limit_reached("cards", most_cards);
  if (command.number && at.rows.find<CardOf>(card_handle(at.secrets, *command.number))) {
    return refuse(Refusal::card_taken);
  }

  const auto id = at.new_id<CardId>();
  const std::string number = command.number.value_or(new_code(at.secrets, id));
  at.record(CardIssued{
      player->id,
      {id, at.seal(player->id, number), card_handle(at.secrets, number), !command.number}});
  return show_player(at, {command.player_id});
}

Outcome<PlayerView> revoke_card(Context& at, const RevokeCard& command) {
  const auto* player = find_player(at.rows, command.player_id);
  if (!player) return not_found("player_id");
  if (std::ranges::count(player->cards, command.card_id, &Card::id) == 0)
    return not_found("card_id");

  at.record(CardRevoked{player->id, command.card_id});
  return show_player(at, {command.player_id});
}

Outcome<PlayerView> issue_my_code(Context& at, const IssueMyCode& command) {
  if (std::ranges::none_of(get_player(at.rows, command.player_id).cards, &Card::is_qr)) {
    if (const auto issued = issue_card(at, {command.player_id}); !issued) return issued;
  }
  return show_myself(at, {command.player_id});
}

}  // namespace baize::players
