// Entries, and the money that goes in and out.

#include "projections/drawer/drawers.h"
#include "projections/players/players.h"
#include "projections/tournament/changes.h"
#include "projections/wallet/wallets.h"
#include "schemas/cage.h"

namespace baize::tournament {
namespace {

Money times(Money amount, int sign) { return sign > 0 ? amount : -amount; }

/// The house took this much from a player, or gave it when negative.
void take(Rows& rows, const Stamp& stamp, PlayerId player, Tender tender, Money amount,
          drawer::Flow flow, wallet::Reason reason) {
  if (amount.is_zero()) return;
  if (tender.method == terms::Method::wallet) {
    wallet::enter(rows, stamp, players::get_player(rows, player).id, reason, {.base = -amount});
  } else {
    drawer::note(rows, stamp, tender.drawer_id, flow, tender.method, amount);
  }
}

/// Counts a ticket in, or out again.
void count(Rows& rows, const Stamp& stamp, const Ticket& ticket, int sign) {
  const TicketSold& sold = ticket.sold;
  const Money amount = times(sold.amount, sign);
  auto& totals = rows.edit<Totals>(sold.tournament_id);
  totals.taken.pool += times(sold.price.pool, sign);
  totals.taken.fee += times(sold.price.fee, sign);
  totals.taken.bounty += times(sold.price.bounty, sign);
  totals.chips += sign * sold.chips;
  if (sold.kind == TicketKind::rebuy) totals.rebuys += sign;
  if (sold.kind == TicketKind::addon) totals.addons += sign;

  Entrant& entrant = edit_entrant(rows, sold);
  entrant.spent += amount;
  entrant.head += times(sold.price.bounty, sign);
  Entry& entry = entrant.entries[*entry_at(entrant, position_of(id_cast(ticket.id)))];
  entry.chips = std::max(entry.chips + sign * sold.chips, 0L);
  std::erase(entry.ticket_ids, ticket.id);
  if (sign > 0) entry.ticket_ids.push_back(ticket.id);

  take(rows, stamp, sold.player_id, sold.tender, amount, drawer::Flow::entries,
       sign > 0 ? wallet::Reason::buy_in : wallet::Reason::refund);
  if (sold.tender.method != terms::Method::cash) return;
  rows.edit_or_add(cage::CashDay{stamp.venue_id, ticket.day, sold.player_id}).cash_in += amount;
}

void count(Rows& rows, const Stamp& stamp, const Payout& payout, int sign) {
  const WinningsPaid& paid = payout.paid;
  const Money amount = times(paid.amount, sign);
  rows.edit<Totals>(paid.tournament_id).paid += amount;
  edit_entrant(rows, paid).paid += amount;

  take(rows, stamp, paid.player_id, paid.tender, -amount, drawer::Flow::prizes,
       wallet::Reason::prize);
  if (paid.tender.method != terms::Method::cash) return;
  auto& day = rows.edit_or_add(cage::CashDay{stamp.venue_id, payout.day, paid.player_id});
  if (paid.amount.is_positive()) {
    day.cash_out += amount;
  } else {
    day.cash_in -= amount;
  }
}

}  // namespace

void reduce(Rows& rows, const Stamp& stamp, const PlayerEntered& event) {
  auto& totals = rows.edit<Totals>(event.tournament_id);
  auto& entrant = rows.edit_or_add(Entrant{event.player_id, event.tournament_id});
  if (entrant.number == 0) {
    entrant.number = ++totals.entrants;
    rows.put(EntrantAt{event.tournament_id, entrant.number, event.player_id});
  }
  if (entrant.entries.empty()) {
    ++totals.players;
  } else {
    take_off_rail(rows, entrant);
  }
  entrant.entries.push_back({stamp.position, stamp.at});
  ++totals.entries;
  ++totals.remaining;
  rows.edit<Queue>(event.tournament_id).player_ids.push_back(event.player_id);
}

void reduce(Rows& rows, const Stamp&, const EntryWithdrawn& event) {
  auto& totals = rows.edit<Totals>(event.tournament_id);
  Entrant& entrant = edit_entrant(rows, event);
  vacate(rows, entrant);
  entrant.entries.pop_back();
  --totals.entries;
  --totals.remaining;
  if (entrant.entries.empty()) {
    --totals.players;
  } else {
    put_on_rail(rows, entrant);
  }
}

void reduce(Rows& rows, const Stamp& stamp, const TicketSold& event) {
  const std::int64_t number = ++rows.edit<Totals>(event.tournament_id).tickets;
  count(rows, stamp, rows.put(Ticket{event.ticket_id, number, stamp.at, stamp.day, event}), 1);
  note(rows, stamp,
       {event.player_id, event.tournament_id, {}, DeedKind::ticket, id_cast(event.ticket_id)});
}

void reduce(Rows& rows, const Stamp& stamp, const TicketRefunded& event) {
  auto& ticket = rows.edit<Ticket>(event.ticket_id);
  ticket.refunded = true;
  count(rows, stamp, ticket, -1);
}

void reduce(Rows& rows, const Stamp& stamp, const ChipsCounted& event) {
  Entry& entry = edit_entrant(rows, event).entries.back();
  entry.chips = event.chips;
  entry.counted_at = stamp.at;
  note(rows, stamp,
       {.player_id = event.player_id,
        .tournament_id = event.tournament_id,
        .kind = DeedKind::counted,
        .chips = event.chips});
}

void reduce(Rows& rows, const Stamp&, const OverlayChanged& event) {
  rows.edit<Totals>(event.tournament_id).overlay = event.overlay;
}

void reduce(Rows& rows, const Stamp& stamp, const WinningsPaid& event) {
  count(rows, stamp, rows.put(Payout{event.payout_id, stamp.day, event}), 1);
  note(rows, stamp,
       {event.player_id, event.tournament_id, {}, DeedKind::paid, id_cast(event.payout_id)});
}

void reduce(Rows& rows, const Stamp& stamp, const PayoutVoided& event) {
  auto& payout = rows.edit<Payout>(event.payout_id);
  payout.voided = true;
  count(rows, stamp, payout, -1);
}

}  // namespace baize::tournament
