#include "engine/rules/guards.h"
#include "engine/rules/players/rules.h"
#include "engine/rules/roaming/rules.h"
#include "engine/rules/wallet/rules.h"
#include "projections/chain/chain.h"
#include "projections/drawer/drawers.h"
#include "projections/offers/offers.h"
#include "projections/terms/terms.h"
#include "projections/wallet/wallets.h"

namespace baize::wallet {
namespace {

/// A member, and the drawer that their money goes through.
struct Counter {
  PlayerId player;
  DrawerId drawer;
};

template <class Command>
Outcome<Counter> counter_for(const Reading& at, const Command& command) {
  const auto wallet = show_wallet(at, {command.player_id});
  if (!wallet) return refusal_of(wallet);
  return drawer::find_drawer(at, command.drawer_id).map([&](const drawer::Drawer& drawer) {
    return Counter{wallet->player_id, drawer.id};
  });
}

Outcome<void> add_offer(Context& at, const Deposit& deposit) {
  // Its bonus would be tied to credit that is about to go home.
  if (chain::home_of(at.rows, deposit.player_id)) return {};
  auto offers = offers::list_top_up_offers(at, {})->offers;
  std::erase_if(offers, [&](const auto& offer) {
    return !offer.is_active || offer.min_amount > deposit.amount;
  });
  if (offers.empty()) return {};

  const offers::TopUpOffer& best = offers.back();
  const Rounding rounding = terms::rounding_of(terms::settings_of(at));
  return grant(at, {.player_id = deposit.player_id,
                    .amount = best.bonus.amount.value_or(
                        terms::discount_on(deposit.amount, best.bonus, rounding)),
                    .expires_at = best.bonus_days ? std::optional(at.now + days(*best.bonus_days))
                                                  : std::nullopt,
                    .reason = at.seal(deposit.player_id, best.name),
                    .deposit_id = deposit.id,
                    .tokens = best.tokens});
}

}  // namespace

Outcome<Deposit> make_deposit(Context& at, const MakeDeposit& command) {
  const auto counter = counter_for(at, command);
  if (!counter) return refusal_of(counter);
  const auto [player, drawer] = *counter;
  if (!is_money(command.method)) return refuse(Refusal::tender_not_allowed, {.field = "method"});
  if (const auto may = players::may_play(at, player); !may) return refusal_of(may);

  const auto reference = seal_note(at, player, command.reference);
  const auto id = at.new_id<DepositId>();
  at.record(Deposited{id, player, command.amount, command.method, drawer, reference},
            transfer(command.amount, base_of(player),
                     drawer::account_for(command.method, at.venue_id, drawer)));
  return add_offer(at, at.rows.get<Deposit>(player, id)).map([&] {
    return at.rows.get<Deposit>(counter->player, id);
  });
}

Outcome<DepositRefund> refund_deposit(Context& at, const RefundDeposit& command) {
  const auto counter = needs_manager(at).and_then([&] { return counter_for(at, command); });
  if (!counter) return refusal_of(counter);
  const auto [player, drawer] = *counter;
  auto refund = quote_refund(at, {player, command.deposit_id, command.amount});
  if (!refund) return refund;

  const auto [id, amount, paid_out, method, bonus] = *refund;
  const auto is_there = chain::home_of(at.rows, player) ? free_base(at, player, amount)
                                                        : roaming::may_spend(at, player);
  if (!is_there) return refusal_of(is_there);
  const Deposit& deposit = *find_deposit(at.rows, player, id);
  const std::int64_t tokens = deposit.tokens - deposit.tokens_taken_back;
  at.record(DepositRefunded{id, player, amount, paid_out, bonus, tokens, drawer,
                            at.seal(player, command.reason), at.approved_by()},
            transfer(paid_out, drawer::account_for(method, at.venue_id, drawer), base_of(player)) +
                transfer(amount - paid_out, cost_of_bonuses, base_of(player)) +
                transfer(bonus, cost_of_bonuses, bonus_of(player)) +
                reward_postings(player, Unit::tokens, -tokens));
  return refund;
}

Outcome<WalletView> withdraw(Context& at, const Withdraw& command) {
  const auto counter = needs_manager(at).and_then([&] { return counter_for(at, command); });
  if (!counter) return refusal_of(counter);
  const auto [player, drawer] = *counter;
  if (!is_money(command.method)) return refuse(Refusal::tender_not_allowed, {.field = "method"});
  if (const auto held = free_base(at, player, command.amount); !held) return refusal_of(held);

  at.record(Withdrawn{player, command.amount, command.method, drawer,
                      at.seal(player, command.reason), at.approved_by()},
            transfer(command.amount, drawer::account_for(command.method, at.venue_id, drawer),
                     base_of(player)));
  return show_wallet(at, {player});
}

}  // namespace baize::wallet
