#include "projections/cash/session_change.h"
#include "projections/drawer/drawers.h"
#include "projections/players/players.h"
#include "projections/wallet/wallets.h"
#include "schemas/cage.h"

namespace baize::cage {
namespace {

using cash::Session;

/// Adds a slip to the cage's totals, or takes a voided one out of them.
void add_up(Rows& rows, const Stamp& stamp, const Slip& slip) {
  const auto counted = [&](Money amount) { return slip.voided ? -amount : amount; };
  const Money cash = counted(slip.cash);
  const Money chips = counted(slip.chips);
  if (!cash.is_zero()) {
    drawer::note(rows, stamp, drawer::cage_of(slip.venue_id), drawer::Flow::cage,
                 terms::Method::cash, cash);
  }
  if (!slip.credit.is_zero()) {
    const auto reason =
        slip.kind == SlipKind::buy_in ? wallet::Reason::buy_in : wallet::Reason::cash_out;
    wallet::enter(rows, stamp, players::get_player(rows, *slip.player_id).id, reason,
                  {counted(slip.credit)});
  }
  auto& cage = rows.edit_or_add(Cage{slip.venue_id});
  cage.chips += chips;

  switch (slip.kind) {
    case SlipKind::fill:
    case SlipKind::credit:
      rows.edit_or_add(Tray{slip.venue_id, *slip.table_id}).chips -= chips;
      return;
    case SlipKind::from_safe:
    case SlipKind::to_safe:
      cage.safe_cash += cash;
      cage.safe_chips += chips;
      return;
    case SlipKind::count:
      cage.counted = std::max(cage.counted, slip.action);
      cage.cash_variance += cash;
      cage.chip_variance += chips;
      break;
    case SlipKind::jackpot:
      cage.jackpot -= counted(slip.amount);
      break;
    case SlipKind::buy_in:
    case SlipKind::cash_out:
    case SlipKind::sale:
    case SlipKind::redemption:
      break;
  }
  cage.chips_outstanding -= chips;
  if (!slip.player_id || cash.is_zero()) return;
  auto& day = rows.edit_or_add(CashDay{slip.venue_id, slip.day, *slip.player_id});
  (slip.cash.is_positive() ? day.cash_in : day.cash_out) += counted(slip.amount);
}

void file(Rows& rows, const Stamp& stamp, Slip slip) {
  slip.venue_id = stamp.venue_id;
  slip.at = stamp.at;
  slip.day = stamp.day;
  slip.action = stamp.action;
  add_up(rows, stamp, rows.put(slip));
}

/// `cash` is what the cage took for its chips, or paid for them when negative.
template <class Event>
Slip exchange(const Event& event, SlipKind kind, Money cash) {
  Slip slip{
      .id = event.slip_id, .kind = kind, .amount = event.amount, .cash = cash, .chips = -cash};
  if (!event.player_id.is_nobody()) slip.player_id = event.player_id;
  return slip;
}

/// `paid` is what the player paid for their chips, or was paid when negative.
template <class Event>
Slip at_table(const RowSource& rows, const Event& event, SlipKind kind, Money paid) {
  Slip slip = exchange(event, kind, event.tender == Tender::chips ? Money{} : paid);
  if (event.tender == Tender::wallet) slip.credit = -std::exchange(slip.cash, {});
  slip.session_id = event.session_id;
  slip.table_id = rows.get<Session>(event.session_id).table_id;
  return slip;
}

}  // namespace

void reduce(Rows& rows, const Stamp& stamp, const BoughtIn& event) {
  file(rows, stamp, at_table(rows, event, SlipKind::buy_in, event.amount));
  cash::change_session(rows, event.session_id, [&](Session& session) {
    session.buyins.push_back({event.slip_id, event.type, event.amount, stamp.at});
  });
}

void reduce(Rows& rows, const Stamp& stamp, const CashedOut& event) {
  file(rows, stamp, at_table(rows, event, SlipKind::cash_out, -event.amount));
  cash::change_session(rows, event.session_id, [&](Session& session) {
    session.cashout = event.amount;
    session.cashout_slip_id = event.slip_id;
  });
}

void reduce(Rows& rows, const Stamp& stamp, const ChipsSold& event) {
  file(rows, stamp, exchange(event, SlipKind::sale, event.amount));
}

void reduce(Rows& rows, const Stamp& stamp, const ChipsRedeemed& event) {
  file(rows, stamp, exchange(event, SlipKind::redemption, -event.amount));
}

void reduce(Rows& rows, const Stamp& stamp, const TableFilled& event) {
  file(rows, stamp,
       {.id = event.slip_id,
        .kind = SlipKind::fill,
        .amount = event.amount,
        .chips = -event.amount,
        .table_id = event.table_id});
}

void reduce(Rows& rows, const Stamp& stamp, const TableCredited& event) {
  file(rows, stamp,
       {.id = event.slip_id,
        .kind = SlipKind::credit,
        .amount = event.amount,
        .chips = event.amount,
        .table_id = event.table_id});
}

void reduce(Rows& rows, const Stamp& stamp, const TakenFromSafe& event) {
  const Money both = event.cash + event.chips;
  file(rows, stamp, {event.slip_id, {}, SlipKind::from_safe, both, event.cash, event.chips});
}

void reduce(Rows& rows, const Stamp& stamp, const SentToSafe& event) {
  const Money both = event.cash + event.chips;
  file(rows, stamp, {event.slip_id, {}, SlipKind::to_safe, both, -event.cash, -event.chips});
}

void reduce(Rows& rows, const Stamp& stamp, const JackpotPaid& event) {
  const Money cash = event.tender == Tender::cash ? event.amount : Money{};
  file(rows, stamp,
       {event.slip_id,
        {},
        SlipKind::jackpot,
        event.amount,
        -cash,
        cash - event.amount,
        event.player_id});
}

void reduce(Rows& rows, const Stamp& stamp, const CageCounted& event) {
  const Money both = event.cash + event.chips;
  file(rows, stamp,
       {event.slip_id, {}, SlipKind::count, both, event.cash_variance, event.chip_variance});
}

void reduce(Rows& rows, const Stamp& stamp, const SlipVoided& event) {
  auto& slip = rows.edit<Slip>(stamp.venue_id, event.slip_id);
  slip.voided = true;
  add_up(rows, stamp, slip);
  if (!event.session_id) return;
  cash::change_session(rows, *event.session_id, [&](Session& session) {
    std::erase_if(session.buyins, [&](const auto& stake) { return stake.slip_id == slip.id; });
    if (slip.kind != SlipKind::cash_out) return;
    session.cashout.reset();
    session.cashout_slip_id.reset();
  });
}

}  // namespace baize::cage
