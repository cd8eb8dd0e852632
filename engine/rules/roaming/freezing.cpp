// Wallets and debts that the books cannot vouch for, because a restore lost events.

#include "engine/rules/guards.h"
#include "engine/rules/roaming/rules.h"
#include "projections/chain/chain.h"
#include "projections/organisation/organisation.h"
#include "projections/players/players.h"
#include "projections/roaming/roaming.h"
#include "projections/wallet/wallets.h"

namespace baize::roaming {

Outcome<void> may_spend(const Reading& at, PlayerId player) {
  if (is_frozen(at.rows, player)) return refuse(Refusal::wallet_frozen);
  return {};
}

Outcome<RoamingView> thaw(Context& at, const Thaw& command) {
  const PlayerId player = command.player_id;
  if (const auto allowed = needs_manager(at); !allowed) return refusal_of(allowed);
  if (!at.rows.find<Frozen>(player)) return refuse(Refusal::wallet_not_frozen);
  const auto* known = players::find_player(at.rows, player);
  if (!command.adjustment.is_zero() && !known) return not_found("player_id");
  const PlayerId owner = known ? known->id : player;
  const auto about = known ? std::optional(owner) : std::nullopt;
  const Money free = wallet::free_credit(wallet::wallet_of(at.rows, owner));
  if (command.adjustment < -free)
    return refuse(Refusal::insufficient_funds, {.field = "adjustment", .limit = free.minor()});

  at.record(WalletThawed{player, command.adjustment, seal_remark(at, about, command.reason),
                         at.approved_by()},
            transfer(command.adjustment, wallet::base_of(owner), restorations));
  if (about) cover_captures(at, owner);
  return show_roaming(at, {});
}

Outcome<RoamingView> adjust_debt(Context& at, const AdjustDebt& command) {
  const auto* peer = at.rows.find<chain::Peer>(command.peer_id);
  if (!peer) return not_found("peer_id");
  if (peer->currency != organisation::currency_of(at.rows).code)
    return refuse(Refusal::currencies_differ);
  if (command.amount.is_zero()) return invalid("amount", Cause::not_allowed);
  at.record(DebtAdjusted{peer->seat_id, command.amount, at.seal(at.venue_id, command.reason)},
            transfer(command.amount, restorations, account_with(peer->seat_id)));
  return show_roaming(at, {});
}

/// Were two venues to merge a pair in opposite ways, each would otherwise take the other for the
/// wallet's home, and they would pass its credit back and forth for ever.
Outcome<void> check_merge(Context& at, PlayerId player, PlayerId duplicate) {
  if (at.rows.find<Frozen>(duplicate)) return refuse(Refusal::wallet_frozen);
  if (chain::home_of(at.rows, player) && !chain::is_head_office(at.actor_id()))
    return refuse(Refusal::wallet_elsewhere);
  return {};
}

}  // namespace baize::roaming
