#include <algorithm>
#include "engine/rules/guards.h"
#include "engine/rules/roaming/rules.h"
#include "engine/rules/wallet/rules.h"
#include "projections/wallet/wallets.h"

namespace baize::wallet {
namespace {

constexpr std::int64_t most_lots = 200;

}  // namespace

Postings postings_of(const std::vector<Draw>& draws, PlayerId player, Account paid) {
  Postings postings;
  for (const Draw& draw : draws)
    postings += transfer(draw.amount, paid, draw.lot_id ? bonus_of(player) : base_of(player));
  return postings;
}

Outcome<WalletView> grant_bonus(Context& at, const GrantBonus& command) {
  const auto wallet =
      needs_manager(at).and_then([&] { return show_wallet(at, {command.player_id}); });
  if (!wallet) return refusal_of(wallet);
  if (wallet->home) return refuse(Refusal::wallet_elsewhere);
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

void expire_if_past(Context& at, const std::vector<Draw>& returned) {
  for (const Draw& draw : returned) {
    if (draw.lot_id) expire_if_past(at, *draw.lot_id);
  }
}

std::vector<Draw> draws_for(const RowSource& rows, PlayerId player, Money amount) {
  const Wallet wallet = wallet_of(rows, player);
  std::vector<Draw> draws;
  const auto draw = [&](std::optional<LotId> lot, Money there) {
    const Money taken = std::min(amount, there);
    if (taken.is_positive()) amount -= draws.emplace_back(Draw{lot, taken}).amount;
  };
  for (const LotId lot : wallet.lot_ids) draw(lot, rows.get<Lot>(lot).left);
  draw(std::nullopt, wallet.holdings.base);
  return draws;
}

Outcome<std::vector<Draw>> spend(Context& at, PlayerId player, InvoiceId invoice, Money amount) {
  if (const auto may = roaming::may_spend(at, player); !may) return refusal_of(may);
  std::vector<Draw> draws = draws_for(at.rows, player, amount);
  const Money here = total_of(draws);
  if (!draws.empty()) {
    at.record(CreditSpent{player, invoice, here, draws},
              postings_of(draws, player, at_venue(Ledger::invoice_receivable, at.venue_id)));
  }
  if (here == amount) return draws;

  return roaming::fetch(at, player, {.amount = amount, .here = here, .invoice = invoice})
      .map([&](const std::vector<Draw>& from_home) {
        draws.insert(draws.end(), from_home.begin(), from_home.end());
        return draws;
      });
}

void give_back(Context& at, PlayerId player, InvoiceId invoice, const std::vector<Draw>& draws) {
  std::vector<Draw> own;
  for (const Draw& draw : draws) {
    if (draw.hold_id) roaming::refund(at, *draw.hold_id, draw.amount);
    if (!draw.hold_id) own.push_back(draw);
  }
  if (own.empty() && !draws.empty()) return;
  at.record(CreditReturned{player, invoice, total_of(own), own},
            reversed(postings_of(own, player, at_venue(Ledger::invoice_receivable, at.venue_id))));
  expire_if_past(at, own);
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
