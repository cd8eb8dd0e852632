#include "engine/rules/guards.h"
#include "engine/rules/players/rules.h"
#include "engine/rules/wallet/rules.h"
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

Outcome<void> has_base(const Reading& at, PlayerId player, Money amount) {
  const Money base = wallet_of(at.rows, player).holdings.base;
  if (amount <= base) return {};
  return refuse(Refusal::insufficient_funds, {.field = "amount", .limit = base.minor()});
}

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
  const Deposit* deposit = find_deposit(at.rows, player, command.deposit_id);
  if (!deposit) return not_found("deposit_id");
  const Money refundable = deposit->amount - deposit->refunded;
  const Money amount = command.amount.value_or(refundable);
  if (amount > refundable || amount.is_zero()) {
    return refuse(Refusal::exceeds_refundable, {.field = "amount", .limit = refundable.minor()});
  }
  if (const auto held = has_base(at, player, amount); !held) return refusal_of(held);

  const Lot lot = deposit->lot_id ? at.rows.get<Lot>(*deposit->lot_id) : Lot{};
  const Money spent = lot.granted - lot.left - lot.lost;
  const Money withheld = std::clamp(spent - deposit->withheld, Money{}, amount);
  const std::int64_t tokens = deposit->refunded.is_zero() ? deposit->tokens : 0;
  const DepositRefund refund{deposit->id, amount, amount - withheld, deposit->method, lot.left};
  at.record(DepositRefunded{deposit->id, player, amount, refund.paid_out, lot.left, tokens, drawer,
                            at.seal(player, command.reason), at.approved_by()},
            transfer(refund.paid_out, drawer::account_for(refund.method, at.venue_id, drawer),
                     base_of(player)) +
                transfer(withheld, cost_of_bonuses, base_of(player)) +
                transfer(lot.left, cost_of_bonuses, bonus_of(player)) +
                reward_postings(player, Unit::tokens, -tokens));
  return refund;
}

Outcome<WalletView> withdraw(Context& at, const Withdraw& command) {
  const auto counter = needs_manager(at).and_then([&] { return counter_for(at, command); });
  if (!counter) return refusal_of(counter);
  const auto [player, drawer] = *counter;
  if (!is_money(command.method)) return refuse(Refusal::tender_not_allowed, {.field = "method"});
  if (const auto held = has_base(at, player, command.amount); !held) return refusal_of(held);

  at.record(Withdrawn{player, command.amount, command.method, drawer,
                      at.seal(player, command.reason), at.approved_by()},
            transfer(command.amount, drawer::account_for(command.method, at.venue_id, drawer),
                     base_of(player)));
  return show_wallet(at, {player});
}

}  // namespace baize::wallet
