// A table's life, and the holds on its seats.

#include "projections/cash/floor.h"
#include "projections/cash/usage.h"
#include "schemas/waitlist.h"

namespace baize::cash {
namespace {

void lay_out(Rows& rows, const Stamp& stamp, CashTable& table) {
  table.seats.resize(table.status == TableStatus::closed ? 0 : table.setup.spread->max_players);
  meter(rows, stamp, table.id);
}

/// A Core hears of no list, and learns of each game here.
void note_spread(Rows& rows, const Stamp& stamp, const Setup& setup) {
  const waitlist::Waitlist list{*setup.waitlist_id, stamp.venue_id, setup.spread->game_type_id,
                                setup.spread->stakes};
  rows.edit_or_add(list).spread = setup.spread;
}

void set_status(Rows& rows, const Stamp& stamp, CashTable& table, TableStatus status) {
  table.status = status;
  table.steady_since = stamp.at;
  table.closed_at = status == TableStatus::closed ? std::optional(stamp.at) : std::nullopt;
  if (status != TableStatus::open) {
    rows.edit<waitlist::Waitlist>(*table.setup.waitlist_id).lost_table_at = stamp.at;
  }
  lay_out(rows, stamp, table);
}

template <class Event>
Seat& seat_of(Rows& rows, const Event& event) {
  return rows.edit<CashTable>(event.table_id).seats.at(event.seat - 1);
}

void set_timer(Rows& rows, const Stamp& stamp, const Hold& hold) {
  if (hold.until) rows.put(Deadline{*hold.until, hold_lapses, id_cast(hold.id), stamp.venue_id});
}

void stop_timer(Rows& rows, const Hold& hold) {
  if (hold.until) rows.erase<Deadline>(*hold.until, hold_lapses, id_cast(hold.id));
}

}  // namespace

void reduce(Rows& rows, const Stamp& stamp, const TableAdded& event) {
  auto& table = rows.edit_or_add(CashTable{event.table_id, stamp.venue_id});
  table.setup.table_number = event.table_number;
  table.setup.notes = event.notes;
  table.removed = false;
  rows.edit_or_add(Floor{stamp.venue_id}).table_ids.push_back(event.table_id);
}

void reduce(Rows& rows, const Stamp& stamp, const TableRemoved& event) {
  rows.edit<CashTable>(event.table_id).removed = true;
  std::erase(rows.edit<Floor>(stamp.venue_id).table_ids, event.table_id);
}

void reduce(Rows& rows, const Stamp& stamp, const TableOpened& event) {
  auto& table = rows.edit<CashTable>(event.table_id);
  table.previous_waitlist_id = std::exchange(table.setup, event.setup).waitlist_id;
  table.opened_at = stamp.at;
  note_spread(rows, stamp, event.setup);
  set_status(rows, stamp, table, TableStatus::open);
}

void reduce(Rows& rows, const Stamp& stamp, const TableChanged& event) {
  auto& table = rows.edit<CashTable>(event.table_id);
  table.setup = event.setup;
  if (event.setup.spread != event.was.spread) note_spread(rows, stamp, event.setup);
  lay_out(rows, stamp, table);
}

void reduce(Rows& rows, const Stamp& stamp, const TableBreaking& event) {
  set_status(rows, stamp, rows.edit<CashTable>(event.table_id), TableStatus::breaking);
}

void reduce(Rows& rows, const Stamp& stamp, const TableClosed& event) {
  set_status(rows, stamp, rows.edit<CashTable>(event.table_id), TableStatus::closed);
}

void reduce(Rows& rows, const Stamp& stamp, const TableRestored& event) {
  set_status(rows, stamp, rows.edit<CashTable>(event.table_id), event.status);
}

void reduce(Rows& rows, const Stamp& stamp, const SeatHeld& event) {
  const Hold& hold = event.hold;
  Seat& seat = seat_of(rows, event);
  seat.hold = hold;
  std::erase(seat.passed, event.player_id);
  set_timer(rows, stamp, hold);
  if (hold.player_id) {
    auto& presence = rows.edit_or_add(Presence{*hold.player_id});
    presence.held_table_id = event.table_id;
    presence.held_seat = event.seat;
  }
  if (hold.entry_id) {
    auto& entry = rows.edit<waitlist::Entry>(*hold.entry_id);
    entry.status = waitlist::Status::called;
    entry.called_at = hold.since;
  }
}

void reduce(Rows& rows, const Stamp& stamp, const CallAnswered& event) {
  Hold& hold = *seat_of(rows, event).hold;
  stop_timer(rows, hold);
  hold.until = event.until;
  hold.on_my_way = true;
  set_timer(rows, stamp, hold);
}

void reduce(Rows& rows, const Stamp&, const SeatReleased& event) {
  const Hold& hold = event.hold;
  Seat& seat = seat_of(rows, event);
  seat.hold.reset();
  stop_timer(rows, hold);
  if (!hold.player_id) return;

  rows.edit<Presence>(*hold.player_id).held_table_id.reset();
  // Only a seat change is still being asked for once its hold has lapsed.
  const bool let_lapse = event.release == Release::lapsed && hold.kind == HoldKind::seat_change;
  if (let_lapse || event.release == Release::passed) seat.passed.push_back(*hold.player_id);
  if (hold.entry_id) {
    auto& entry = rows.edit<waitlist::Entry>(*hold.entry_id);
    entry.status = waitlist::Status::waiting;
    if (event.release == Release::passed || event.release == Release::withdrawn) {
      entry.called_at.reset();
    }
  }
}

}  // namespace baize::cash
