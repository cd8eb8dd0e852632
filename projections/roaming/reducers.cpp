#include "projections/chain/chain.h"
#include "projections/players/players.h"
#include "projections/roaming/roaming.h"
#include "projections/wallet/wallets.h"

namespace baize::roaming {
namespace {

using wallet::Reason;

void send(Rows& rows, VenueId peer, const Note& note) {
  rows.put(Sent{note.id, peer, note});
  rows.put(Unacknowledged{peer, note.id});
}

template <class Event>
Hold& end_hold(Rows& rows, const Stamp& stamp, const Event& event, HoldStatus status) {
  auto& hold =
      rows.edit_or_add(Hold{event.hold_id, event.peer_id, event.player_id, status, stamp.at});
  hold.status = status;
  rows.erase<Held>(hold.player_id, hold.id);
  return hold;
}

}  // namespace

void reduce(Rows& rows, const Stamp&, const HoldAsked& event) {
  rows.put(Asked{event.hold_id, event.home_id, event.player_id});
}

void reduce(Rows& rows, const Stamp& stamp, const HoldCaptured& event) {
  rows.erase<Asked>(event.hold_id);
  send(rows, event.home_id,
       {event.hold_id, Purpose::capture, event.player_id, event.amount, event.invoice_id});
  if (!event.invoice_id)
    wallet::enter(rows, stamp, event.player_id, Reason::from_home, {.base = event.amount});
}

void reduce(Rows& rows, const Stamp&, const HoldVoided& event) {
  rows.erase<Asked>(event.hold_id);
  send(rows, event.home_id, {event.hold_id, Purpose::void_, event.player_id});
}

void reduce(Rows& rows, const Stamp& stamp, const SentHome& event) {
  const Note& note = event.note;
  send(rows, event.home_id, note);
  if (note.purpose != Purpose::remittance) return;
  wallet::enter(rows, stamp, event.player_id, Reason::sent_home,
                {-note.amount, {}, -note.points, -note.stamps, -note.tokens});
}

void reduce(Rows& rows, const Stamp& stamp, const SentBack& event) {
  const Note& note = event.note;
  rows.erase<Sent>(note.id);
  rows.erase<Unacknowledged>(event.home_id, note.id);
  rows.erase<chain::Visitor>(event.player_id);
  rows.erase<Stray>(event.player_id);
  wallet::enter(rows, stamp, event.player_id, Reason::from_home,
                {note.amount, {}, note.points, note.stamps, note.tokens});
}

void reduce(Rows& rows, const Stamp&, const VenuePaid& event) {
  send(rows, event.peer_id, {event.note_id, Purpose::payment, {}, event.amount});
}

void reduce(Rows& rows, const Stamp&, const DebtAdjusted& event) {
  rows.edit_or_add(Adjusted{event.peer_id}).amount += event.amount;
}

void reduce(Rows& rows, const Stamp&, const NotesAcknowledged& event) {
  for (const TransferId id : event.note_ids) {
    rows.erase<Unacknowledged>(event.peer_id, id);
    rows.put(Acknowledged{event.peer_id, event.position, id});
  }
}

void reduce(Rows& rows, const Stamp&, const NotesReopened& event) {
  const auto later = under<Acknowledged>(event.peer_id).above(event.peer_id, event.position);
  for (const Acknowledged& lost : copies(rows.scan(later, no_limit))) {
    rows.erase<Acknowledged>(lost.peer_id, lost.position, lost.id);
    rows.put(Unacknowledged{lost.peer_id, lost.id});
  }
}

void reduce(Rows& rows, const Stamp& stamp, const HoldPlaced& event) {
  rows.put(Hold{event.hold_id, event.peer_id, event.player_id, HoldStatus::held, stamp.at,
                event.invoice_id, event.draws});
  rows.put(Held{event.player_id, event.hold_id});
  wallet::move_credit(rows, stamp,
                      {event.player_id, event.draws, false, Reason::held, event.invoice_id});
}

void reduce(Rows& rows, const Stamp& stamp, const HoldTaken& event) {
  end_hold(rows, stamp, event, HoldStatus::taken).late = event.late;
  if (event.was_lost && event.late.is_positive())
    rows.put(Uncovered{event.player_id, event.hold_id});
}

void reduce(Rows& rows, const Stamp& stamp, const CaptureCovered& event) {
  auto& hold = rows.edit<Hold>(event.hold_id);
  hold.draws.insert(hold.draws.end(), event.draws.begin(), event.draws.end());
  hold.late -= event.amount;
  if (hold.late.is_zero()) rows.erase<Uncovered>(hold.player_id, hold.id);
  wallet::move_credit(rows, stamp,
                      {event.player_id, event.draws, false, Reason::held, hold.invoice_id});
}

void reduce(Rows& rows, const Stamp& stamp, const HoldReleased& event) {
  Hold& hold = end_hold(rows, stamp, event, HoldStatus::released);
  const auto draws = std::exchange(hold.draws, {});
  if (draws.empty()) return;
  wallet::move_credit(rows, stamp,
                      {event.player_id, draws, true, Reason::released, hold.invoice_id});
}

void reduce(Rows& rows, const Stamp& stamp, const NoteReceived& event) {
  const Note& note = event.note;
  rows.put(Received{note.id, event.peer_id, note});
  if (note.purpose == Purpose::remittance) {
    wallet::enter(rows, stamp, note.player_id, Reason::from_away,
                  {note.amount, {}, note.points, note.stamps, note.tokens});
  }
  if (!note.hold_id) return;

  auto& hold = rows.edit<Hold>(*note.hold_id);
  const Money to_wallet = wallet::total_of(event.draws);
  hold.returned += to_wallet;
  hold.late -= note.amount - to_wallet;
  if (event.draws.empty()) return;
  wallet::move_credit(rows, stamp,
                      {note.player_id, event.draws, true, Reason::from_away, hold.invoice_id});
}

void reduce(Rows& rows, const Stamp& stamp, const WalletFrozen& event) {
  rows.edit_or_add(Frozen{event.player_id, {}, stamp.at}).difference = event.difference;
  rows.edit_or_add(Review{event.player_id}).version = event.version;
}

void reduce(Rows& rows, const Stamp& stamp, const WalletThawed& event) {
  rows.erase<Frozen>(event.player_id);
  rows.edit<Review>(event.player_id).adjusted += event.adjustment;
  if (event.adjustment.is_zero()) return;
  wallet::enter(rows, stamp, players::get_player(rows, event.player_id).id, Reason::restored,
                {.base = event.adjustment});
}

}  // namespace baize::roaming
