#include <algorithm>
#include "engine/rules/guards.h"
#include "engine/rules/wallet/rules.h"
#include "projections/invoice/figures.h"
#include "projections/wallet/wallets.h"

namespace baize::wallet {
namespace {

constexpr std::int64_t most_lots = 200;

/// Of paying with them.
Postings postings_of(const std::vector<Draw>& draws, PlayerId player, VenueId venue) {
  Postings postings;
  for (const Draw& draw : draws) {
    postings += transfer(draw.amount, at_venue(Ledger::invoice_receivable, venue),
                         draw.lot_id ? bonus_of(player) : base_of(player));
  }
  return postings;
}

}  // namespace

Outcome<WalletView> grant_bonus(Context& at, const GrantBonus& command) {
  const auto wallet =
      needs_manager(at).and_then([&] { return show_wallet(at, {command.player_id}); });
  if (!wallet) return refusal_of(wallet);
  if (command.expires_at && command.expires_at <= at.now) {
    return refuse(Refusal::invalid_request, {.field = "expires_at", .cause = Cause::not_allowed},
                  "expires_at must be in the future.");
  }
  const PlayerId player = wallet->player_id;
  return grant(at, {.player_id = player,
                    .amount = command.amount,
                    .expires_at = command.expires_at,
                    .reason = at.seal(player, command.reason),
                    .approved_by = at.approved_by()})
      .and_then([&] { return show_wallet(at, {player}); });
}

Outcome<void> grant(Context& at, BonusGranted bonus) {
  const Wallet wallet = wallet_of(at.rows, bonus.player_id);
  if (std::ssize(wallet.lot_ids) >= most_lots) return limit_reached("lots", most_lots);
  if (bonus.deposit_id && std::ssize(wallet.ties) >= most_lots)
    return limit_reached("lots", most_lots);
  bonus.lot_id = at.new_id<LotId>();
  at.record(bonus, transfer(bonus.amount, bonus_of(bonus.player_id), cost_of_bonuses) +
                       reward_postings(bonus.player_id, Unit::tokens, bonus.tokens));
  return {};
}

void expire_bonus(Context& at, AnyId lot) {
  const auto& expired = at.rows.get<Lot>(id_cast<LotId>(lot));
  at.record(BonusExpired{expired.id, expired.player_id, expired.left},
            transfer(expired.left, cost_of_bonuses, bonus_of(expired.player_id)));
}

void expire_if_past(Context& at, LotId id) {
  const auto& lot = at.rows.get<Lot>(id);
  if (lot.left.is_positive() && lot.expires_at && *lot.expires_at <= at.now)
    expire_bonus(at, id_cast(id));
}

Outcome<std::vector<Draw>> spend(Context& at, PlayerId player, InvoiceId invoice, Money amount) {
  const Wallet wallet = wallet_of(at.rows, player);
  const Money credit = wallet.holdings.base + wallet.holdings.bonus;
  if (amount > credit)
    return refuse(Refusal::insufficient_funds, {.field = "amount", .limit = credit.minor()});

  std::vector<Draw> draws;
  Money rest = amount;
  for (auto lot = wallet.lot_ids.begin(); rest.is_positive() && lot != wallet.lot_ids.end();
       ++lot) {
    rest -= draws.emplace_back(Draw{*lot, std::min(rest, at.rows.get<Lot>(*lot).left)}).amount;
  }
  if (rest.is_positive()) draws.push_back({std::nullopt, rest});
  at.record(CreditSpent{player, invoice, amount, draws}, postings_of(draws, player, at.venue_id));
  return draws;
}

void give_back(Context& at, PlayerId player, InvoiceId invoice, const std::vector<Draw>& draws) {
  at.record(CreditReturned{player, invoice, invoice::sum(draws, &Draw::amount), draws},
            reversed(postings_of(draws, player, at.venue_id)));
  for (const Draw& draw : draws) {
    if (draw.lot_id) expire_if_past(at, *draw.lot_id);
  }
}

Outcome<void> merge_wallets(Context& at, PlayerId player, PlayerId duplicate) {
  const Holdings has = wallet_of(at.rows, duplicate).holdings;
  if (has == Holdings{}) return {};
  Postings postings = transfer(has.base, base_of(player), base_of(duplicate)) +
                      transfer(has.bonus, bonus_of(player), bonus_of(duplicate));
  for (const Unit unit : {Unit::points, Unit::stamps, Unit::tokens}) {
    postings +=
        transfer(Money{has.*count_of(unit)}, rewards_of(player), rewards_of(duplicate), unit);
  }
  at.record(WalletsMerged{player, duplicate}, postings);
  return {};
}

Outcome<void> part_with(Context& at, PlayerId player, bool forfeit) {
  const Wallet wallet = wallet_of(at.rows, player);
  if (!wallet.holdings.base.is_zero()) return refuse(Refusal::player_has_balance);
  const auto gifts = {Unit::points, Unit::stamps, Unit::tokens};
  const auto held = [&](Unit unit) {
    return std::max<std::int64_t>(wallet.holdings.*count_of(unit), 0);
  };
  if (!forfeit && (!wallet.lot_ids.empty() || std::ranges::any_of(gifts, held))) {
    return refuse(Refusal::player_has_rewards, {.field = "forfeit"});
  }
  for (const LotId lot : wallet.lot_ids) expire_bonus(at, id_cast(lot));
  for (const Unit unit : gifts) change_rewards(at, {player, unit, -held(unit), Reason::taken_back});
  return {};
}

}  // namespace baize::wallet
