// A bar is the house's choice, and a self-exclusion the player's.

#include "engine/rules/guards.h"
#include "engine/rules/players/rules.h"
#include "projections/players/players.h"

namespace baize::players {
namespace {

/// The last day that RFC 3339 can write.
constexpr Instant for_good = Instant{} + days(2'932'896);

Outcome<void> take_back_bar(Context& at, const Envelope&, const PlayerBarred& event) {
  if (auto allowed = needs_manager(at); !allowed) return allowed;
  const Player& player = get_player(at.rows, event.player_id);
  if (player.bar_reason != event.reason) return refuse(Refusal::action_overtaken);
  at.record(BarLifted{player.id, event.reason, at.approved_by()});
  return {};
}

Outcome<void> bar_again(Context& at, const Envelope&, const BarLifted& event) {
  if (auto allowed = needs_manager(at); !allowed) return allowed;
  const Player& player = get_player(at.rows, event.player_id);
  if (player.bar_reason) return refuse(Refusal::action_overtaken);
  at.record(PlayerBarred{player.id, event.was, at.approved_by()});
  return {};
}

}  // namespace

Outcome<void> may_play(const Reading& at, PlayerId player) {
  if (get_player(at.rows, player).erased) return refuse(Refusal::player_erased);
  if (is_excluded(at, player)) return refuse(Refusal::self_excluded);
  return {};
}

Outcome<PlayerView> bar_player(Context& at, const BarPlayer& command) {
  const auto found = known_player(at, command.player_id);
  if (!found) return refusal_of(found);
  const Player* player = *found;
  if (player->bar_reason) return refuse(Refusal::player_barred);

  at.record(PlayerBarred{player->id, at.seal(player->id, command.reason)});
  at.carry_on();
  return show_player(at, {command.player_id});
}

Outcome<PlayerView> lift_bar(Context& at, const LiftBar& command) {
  const auto* player = find_player(at.rows, command.player_id);
  if (!player) return not_found("player_id");

  if (player->bar_reason) at.record(BarLifted{player->id, *player->bar_reason});
  return show_player(at, {command.player_id});
}

Outcome<PlayerView> exclude_player(Context& at, const ExcludePlayer& command) {
  const auto* player = find_player(at.rows, command.player_id);
  if (!player) return not_found("player_id");
  const Instant until = command.until.value_or(for_good);
  if (until <= at.now) return invalid("until", Cause::not_allowed);
  if (player->excluded_until > until) return refuse(Refusal::exclusion_stands);

  at.record(PlayerExcluded{player->id, until});
  at.carry_on();
  return show_player(at, {command.player_id});
}

Outcome<PlayerView> exclude_myself(Context& at, const ExcludeMyself& command) {
  return exclude_player(at, {command.player_id, command.until}).and_then([&](const PlayerView&) {
    return show_myself(at, {command.player_id});
  });
}

std::vector<Reversal> reversals() { return {reversal(take_back_bar), reversal(bar_again)}; }

}  // namespace baize::players
