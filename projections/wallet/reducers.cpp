#include <algorithm>

#include "projections/chain/chain.h"
#include "projections/drawer/drawers.h"
#include "projections/takings/totals.h"
#include "projections/wallet/wallets.h"
#include "schemas/invoice.h"
#include "schemas/roaming.h"

namespace baize::wallet {
namespace {

using drawer::Flow;

/// Changes what is left of a lot, which is in a wallet and on the clock while anything is.
void refill(Rows& rows, LotId id, PlayerId owner, Money change) {
  auto& lot = rows.edit<Lot>(id);
  std::erase(rows.edit_or_add(Wallet{lot.player_id}).lot_ids, id);
  if (lot.expires_at) rows.erase<Deadline>(*lot.expires_at, bonus_expires, id_cast(id));
  lot.left += change;
  lot.player_id = owner;
  if (lot.left.is_zero()) return;

  if (lot.expires_at) rows.put(Deadline{*lot.expires_at, bonus_expires, id_cast(id), lot.venue_id});
  const auto turn = [&](LotId other) {
    return std::pair(rows.get<Lot>(other).expires_at.value_or(Instant{INT64_MAX}), other);
  };
  auto& lots = rows.edit_or_add(Wallet{owner}).lot_ids;
  lots.insert(std::ranges::upper_bound(lots, turn(id), {}, turn), id);
}

void lose(Rows& rows, LotId id, PlayerId owner, Money amount) {
  rows.edit<Lot>(id).lost += amount;
  refill(rows, id, owner, -amount);
}

Deposit& edit_deposit(Rows& rows, PlayerId player, DepositId id) {
  const Deposit* deposit = find_deposit(rows, player, id);
  ensure(deposit != nullptr, "a deposit is missing");
  return rows.edit<Deposit>(deposit->player_id, id);
}

/// Changes what is tied of a deposit, which goes no lower than nothing.
void retie(Rows& rows, PlayerId player, DepositId deposit, Money change) {
  auto& ties = rows.edit<Wallet>(player).ties;
  auto tie = std::ranges::lower_bound(ties, deposit, {}, &Tie::deposit_id);
  if (tie == ties.end() || tie->deposit_id != deposit) tie = ties.insert(tie, {deposit});
  tie->amount += change;
  if (!tie->amount.is_positive()) ties.erase(tie);
}

/// An invoice pays with tied credit before any other, and its refunds tie that again first.
void move_ties(Rows& rows, PlayerId player, InvoiceId invoice, Money base_change) {
  const auto spend = [&](DepositId deposit, Money amount) {
    retie(rows, player, deposit, -amount);
    edit_deposit(rows, player, deposit).spent += amount;
    rows.edit_or_add(TieSpent{invoice, deposit}).amount += amount;
    base_change += amount;
  };
  if (base_change.is_positive()) {
    for (const TieSpent& spent : copies(rows.scan(under<TieSpent>(invoice).reversed(), no_limit)))
      spend(spent.deposit_id, -std::min(base_change, spent.amount));
    return;
  }
  for (const Tie& tie : wallet_of(rows, player).ties) {
    if (!base_change.is_zero()) spend(tie.deposit_id, std::min(-base_change, tie.amount));
  }
}

/// A deposit's member loses this much of what it brought them, or with negatives gets it back.
void forfeit(Rows& rows, const Stamp& stamp, PlayerId player, DepositId id, const Holdings& lost) {
  Deposit& deposit = edit_deposit(rows, player, id);
  deposit.withheld += lost.base;
  deposit.tokens_taken_back += lost.tokens;
  lose(rows, *deposit.lot_id, player, lost.bonus);
  if (lost == Holdings{}) return;
  const bool is_loss = (lost.base + lost.bonus).is_positive() || lost.tokens > 0;
  enter(rows, stamp, player, is_loss ? Reason::forfeit : Reason::bonus,
        {.base = -lost.base, .bonus = -lost.bonus, .tokens = -lost.tokens});
}

/// What a visitor holds here is on its way home, but for bonus credit, which is tied to its lots.
void note_stray(Rows& rows, PlayerId player, Holdings has) {
  if (!chain::home_of(rows, player)) return;
  has.bonus = {};
  if (has == Holdings{}) return rows.erase<roaming::Stray>(player);
  rows.put(roaming::Stray{player});
}

}  // namespace

void move_credit(Rows& rows, const Stamp& stamp, const Movement& movement) {
  const auto& [player, draws, is_return, reason, invoice] = movement;
  Holdings change;
  for (const Draw& draw : draws) {
    const Money amount = is_return ? draw.amount : -draw.amount;
    (draw.lot_id ? change.bonus : change.base) += amount;
    if (draw.lot_id) refill(rows, *draw.lot_id, player, amount);
  }
  const bool is_own_bill = reason == Reason::payment || reason == Reason::refund;
  enter(rows, stamp, player, reason, change, is_own_bill ? invoice : std::nullopt);
  if (invoice) move_ties(rows, player, *invoice, change.base);
}

void enter(Rows& rows, const Stamp& stamp, PlayerId player, Reason reason, const Holdings& change,
           std::optional<InvoiceId> invoice) {
  Holdings& has = rows.edit_or_add(Wallet{player}).holdings;
  has = {has.base + change.base, has.bonus + change.bonus, has.points + change.points,
         has.stamps + change.stamps, has.tokens + change.tokens};
  rows.put(Entry{player, stamp.position, stamp.at, reason, change, has, invoice});
  note_stray(rows, player, has);
}

void reduce(Rows& rows, const Stamp& stamp, const Deposited& event) {
  rows.put(Deposit{event.deposit_id, event.player_id, stamp.venue_id, event.amount, event.method,
                   event.reference, stamp.at});
  enter(rows, stamp, event.player_id, Reason::deposit, {event.amount});
  drawer::note(rows, stamp, event.drawer_id, Flow::deposits, event.method, event.amount);
}

void reduce(Rows& rows, const Stamp& stamp, const DepositRefunded& event) {
  Deposit& deposit = edit_deposit(rows, event.player_id, event.deposit_id);
  deposit.refunded += event.amount;
  deposit.withheld += event.amount - event.paid_out;
  deposit.tokens_taken_back += event.tokens_taken_back;
  retie(rows, event.player_id, deposit.id, -event.amount);
  if (deposit.lot_id) lose(rows, *deposit.lot_id, event.player_id, event.bonus_taken_back);
  enter(rows, stamp, event.player_id, Reason::deposit_refund,
        {.base = -event.amount,
         .bonus = -event.bonus_taken_back,
         .tokens = -event.tokens_taken_back});
  drawer::note(rows, stamp, event.drawer_id, Flow::deposit_refunds, deposit.method,
               -event.paid_out);
  takings::add_for_staff(rows, stamp, takings::Measure::refunds, event.paid_out);
}

void reduce(Rows& rows, const Stamp& stamp, const RakebackPaid& event) {
  enter(rows, stamp, event.player_id, Reason::rakeback, {.base = event.amount});
}

void reduce(Rows& rows, const Stamp& stamp, const Withdrawn& event) {
  enter(rows, stamp, event.player_id, Reason::withdrawal, {-event.amount});
  drawer::note(rows, stamp, event.drawer_id, Flow::deposit_refunds, event.method, -event.amount);
}

void reduce(Rows& rows, const Stamp& stamp, const BonusGranted& event) {
  rows.put(
      Lot{event.lot_id, event.player_id, stamp.venue_id, event.amount, {}, {}, event.expires_at});
  refill(rows, event.lot_id, event.player_id, event.amount);
  enter(rows, stamp, event.player_id, Reason::bonus,
        {.bonus = event.amount, .tokens = event.tokens});
  if (!event.deposit_id)
    return takings::add_for_staff(rows, stamp, takings::Measure::comps, event.amount);

  Deposit& deposit = edit_deposit(rows, event.player_id, *event.deposit_id);
  deposit.bonus = event.amount;
  deposit.tokens = event.tokens;
  deposit.lot_id = event.lot_id;
  retie(rows, event.player_id, deposit.id, deposit.amount);
}

void reduce(Rows& rows, const Stamp& stamp, const DepositUntied& event) {
  retie(rows, event.player_id, event.deposit_id, -event.amount);
  forfeit(
      rows, stamp, event.player_id, event.deposit_id,
      {.base = event.withheld, .bonus = event.bonus_taken_back, .tokens = event.tokens_taken_back});
}

void reduce(Rows& rows, const Stamp& stamp, const DepositTiedAgain& event) {
  retie(rows, event.player_id, event.deposit_id, event.amount);
  forfeit(rows, stamp, event.player_id, event.deposit_id,
          {.base = -event.base, .bonus = -event.bonus, .tokens = -event.tokens});
}

void reduce(Rows& rows, const Stamp& stamp, const BonusExpired& event) {
  lose(rows, event.lot_id, event.player_id, event.amount);
  enter(rows, stamp, event.player_id, Reason::expiry, {.bonus = -event.amount});
}

void reduce(Rows& rows, const Stamp& stamp, const CreditSpent& event) {
  move_credit(rows, stamp,
              {event.player_id, event.draws, false, Reason::payment, event.invoice_id});
}

void reduce(Rows& rows, const Stamp& stamp, const CreditReturned& event) {
  move_credit(rows, stamp, {event.player_id, event.draws, true, Reason::refund, event.invoice_id});
}

void reduce(Rows& rows, const Stamp& stamp, const RewardsChanged& event) {
  Holdings change;
  change.*count_of(event.unit) = event.count;
  enter(rows, stamp, event.player_id, event.reason, change, event.invoice_id);
  if (event.reason != Reason::earned && event.reason != Reason::taken_back) return;

  // One that is taken back makes room under the cap.
  if (event.unit == Unit::stamps) {
    rows.put(Award{event.player_id, stamp.at, stamp.position, stamp.venue_id, stamp.day,
                   event.count, !event.invoice_id});
  }
  if (event.invoice_id) {
    auto& invoice = rows.edit<invoice::Invoice>(*event.invoice_id);
    invoice.earner_id = event.player_id;
    invoice.points += change.points;
    invoice.stamps += change.stamps;
  }
}

void reduce(Rows& rows, const Stamp& stamp, const WalletsMerged& event) {
  const Wallet was = rows.get<Wallet>(event.duplicate_id);
  for (const LotId lot : was.lot_ids) refill(rows, lot, event.player_id, {});
  rows.put(Wallet{event.duplicate_id});
  note_stray(rows, event.duplicate_id, {});
  enter(rows, stamp, event.player_id, Reason::merge, was.holdings);
  for (const Tie& tie : was.ties) retie(rows, event.player_id, tie.deposit_id, tie.amount);
}

}  // namespace baize::wallet
