// A top-up's bonus is for spending its deposit here. Credit that leaves any other way takes its
// share of the bonus with it, so no sum earns twice.

#include <algorithm>
#include <ranges>

#include "engine/rules/roaming/rules.h"
#include "engine/rules/wallet/rules.h"
#include "projections/players/players.h"
#include "projections/wallet/wallets.h"

namespace baize::wallet {
namespace {

Postings postings_of(const DepositUntied& untied, PlayerId player) {
  return transfer(untied.withheld, cost_of_bonuses, base_of(player)) +
         transfer(untied.bonus_taken_back, cost_of_bonuses, bonus_of(player)) +
         reward_postings(player, Unit::tokens, -untied.tokens_taken_back);
}

Outcome<void> tie_again(Context& at, const Envelope&, const DepositUntied& untied) {
  const PlayerId player = players::get_player(at.rows, untied.player_id).id;
  const Deposit deposit = *find_deposit(at.rows, player, untied.deposit_id);
  // The bonus does not come back without all the credit that earned it.
  const bool is_there = untied.amount <= free_credit(wallet_of(at.rows, player)) + untied.withheld;
  if (!is_there || deposit.refunded.is_positive()) return {};

  at.record(DepositTiedAgain{deposit.id, player, untied.amount, untied.bonus_taken_back,
                             untied.withheld, untied.tokens_taken_back},
            reversed(postings_of(untied, player)));
  expire_if_past(at, *deposit.lot_id);
  return {};
}

}  // namespace

Outcome<void> free_base(Context& at, PlayerId player, Money amount) {
  if (amount.is_positive()) {
    if (auto may = roaming::may_spend(at, player); !may) return may;
  }
  if (const Money here = show_wallet(at, {player})->available; amount > here) {
    const auto fetched = roaming::fetch(at, player, {.amount = amount, .here = here});
    if (!fetched) return refusal_of(fetched);
  }

  const std::vector<Tie> ties = wallet_of(at.rows, player).ties;
  for (const Tie& tie : std::views::reverse(ties)) {
    if (amount <= free_credit(wallet_of(at.rows, player))) break;
    const DepositUntied untied = untying(at.rows, player, tie);
    at.record(untied, postings_of(untied, player));
  }
  return {};
}

std::vector<Reversal> reversals() { return {reversal(tie_again)}; }

}  // namespace baize::wallet
