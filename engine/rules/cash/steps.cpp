#include "engine/rules/cash/steps.h"

#include <algorithm>

#include "engine/rules/outbox/seats.h"
#include "engine/rules/rake/rules.h"
#include "engine/rules/waitlist/rules.h"
#include "projections/spread/spread.h"
#include "projections/waitlist/lists.h"

namespace baize::cash {
namespace {

/// Before a player takes a seat: it is no longer held, and nor is any other for them here. One in
/// another venue is that floor's to let lapse.
void make_way(Context& at, Place place, PlayerId player) {
  release(at, place, Release::taken);
  const auto other = place_held_for(at.rows, player);
  if (other && find_table(at, other->table_id)) release(at, *other, Release::withdrawn);
}

/// After it: they are no longer waiting for this game, and its time is due.
void settle_in(Context& at, SessionId id) {
  const Session session = at.rows.get<Session>(id);
  for (const auto* list : waitlist::open_lists(at)) {
    const auto* entry = waitlist::entry_of(at.rows, session.player_id, list->id);
    if (entry && is_listed(*entry) && is_for(*list, at.rows.get<CashTable>(session.table_id))) {
      waitlist::unlist(at, entry->id, waitlist::Status::seated);
    }
  }
  rake::charge_time(at, id_cast(id));
}

/// A request that a move has met is fulfilled, and one about the table they left is dropped.
void close_request(Context& at, const Session& was, Place to) {
  if (!was.request_id) return;
  const auto& request = at.rows.get<SeatChange>(*was.request_id);
  if (request.table_id == to.table_id && request.requested_seat.value_or(to.seat) == to.seat) {
    at.record(SeatChangeMarked{request.id, was.player_id, RequestStatus::fulfilled});
  } else if (request.table_id == was.table_id && to.table_id != was.table_id) {
    at.record(SeatChangeMarked{request.id, was.player_id, RequestStatus::cancelled});
  }
}

}  // namespace

Outcome<const Seat*> find_place(const Reading& at, Place place, std::string_view field) {
  const auto table =
      find_table(at, place.table_id, field == "to_seat" ? "to_table_id" : "table_id");
  if (!table) return refusal_of(table);
  if ((*table)->status == TableStatus::closed) return refuse(Refusal::table_not_open);
  const auto* seat = find_seat(at.rows, place);
  if (!seat) return not_found(field);
  return seat;
}

Outcome<const Session*> session_in(const Reading& at, Place place, std::string_view field) {
  const auto seat = find_place(at, place, field);
  if (!seat) return refusal_of(seat);
  if (!(*seat)->session_id) return refuse(Refusal::seat_empty);
  return &at.rows.get<Session>(*(*seat)->session_id);
}

Outcome<void> check_seat_for(const Reading& at, Place place, PlayerId player,
                             std::string_view field) {
  const auto found = find_place(at, place, field);
  if (!found) return refusal_of(found);
  const Seat& seat = **found;
  if (at.rows.get<CashTable>(place.table_id).status != TableStatus::open) {
    return refuse(Refusal::table_not_open);
  }
  if (seat.session_id) return refuse(Refusal::seat_taken);
  if (seat.hold && seat.hold->player_id.value_or(player) != player) {
    return refuse(Refusal::seat_reserved);
  }
  return {};
}

Outcome<void> check_setup(const Reading& at, CashTableId table, const Setup& setup) {
  const auto has_its_number = [&](const CashTable* other) {
    return other->id != table && other->setup.table_number == setup.table_number;
  };
  if (std::ranges::any_of(tables_of(at), has_its_number))
    return refuse(Refusal::table_number_taken);
  for (auto next = setup.must_move_for; next;) {
    if (next == table) return refuse(Refusal::must_move_mismatch);
    const auto& main = at.rows.get<CashTable>(*next);
    next = main.status == TableStatus::closed ? std::nullopt : main.setup.must_move_for;
  }
  return {};
}

void hold_seat(Context& at, Place place, Hold hold, std::optional<Sealed> reason) {
  hold.id = at.new_id<HoldId>();
  hold.since = at.now;
  at.record(SeatHeld{place.table_id, place.seat, hold.player_id.value_or(PlayerId{}), hold.kind,
                     hold, std::move(reason)});
  outbox::tell_of_hold(at, place, hold);
}

void release(Context& at, Place place, Release why) {
  const auto hold = find_seat(at.rows, place)->hold;
  if (!hold) return;
  at.record(
      SeatReleased{place.table_id, place.seat, hold->player_id.value_or(PlayerId{}), why, *hold});
  outbox::withdraw_word_of(at, *hold);
}

Instant answer_by(const Reading& at) {
  return at.now + minutes(spread::settings_of(at).call_minutes);
}

void begin_session(Context& at, Place place, PlayerId player, std::optional<Sealed> notes) {
  make_way(at, place, player);
  const auto id = at.new_id<SessionId>();
  at.record(PlayerSat{id, player, place.table_id, place.seat, std::move(notes)});
  settle_in(at, id);
}

void move(Context& at, SessionId session, Place to) {
  const Session was = at.rows.get<Session>(session);
  make_way(at, to, was.player_id);
  const Seniority seniority =
      to.table_id == was.table_id ? was.seniority : Seniority{at.now, at.next_position()};
  at.record(PlayerMoved{session, was.player_id, was.table_id, was.seat, to.table_id, to.seat,
                        seniority, was.seniority});
  close_request(at, was, to);
  settle_in(at, session);
  close_if_emptied(at, was.table_id);
}

void leave(Context& at, SessionId session) {
  rake::refund_unplayed_time(at, session);
  const auto& left = at.rows.get<Session>(session);
  at.record(PlayerStood{session, left.player_id, left.table_id, left.seat});
}

Outcome<void> set_up(Context& at, CashTableId table, const Setup& setup) {
  const CashTable was = at.rows.get<CashTable>(table);
  if (setup == was.setup) return {};
  if (auto sound = check_setup(at, table, setup); !sound) return sound;
  for (auto seat = std::ssize(was.seats); seat > 0 && seat > setup.spread->max_players; --seat) {
    if (was.seats[seat - 1].session_id)
      return refuse(Refusal::seat_taken, {.field = "max_players"});
    release(at, {table, seat}, Release::withdrawn);
  }
  at.record(TableChanged{table, setup, was.setup});
  for (const Session* session : sessions_at(at.rows, was))
    rake::charge_time(at, id_cast(session->id));
  return {};
}

void close(Context& at, CashTableId table) {
  const CashTable was = at.rows.get<CashTable>(table);
  for (std::int64_t seat = 1; seat <= std::ssize(was.seats); ++seat) {
    release(at, {table, seat}, Release::withdrawn);
  }
  at.record(TableClosed{table, was.status});
}

void begin_breaking(Context& at, CashTableId table, bool automatic) {
  at.record(TableBreaking{table, automatic});
  const auto& broken = at.rows.get<CashTable>(table);
  const auto& list = at.rows.get<waitlist::Waitlist>(*broken.setup.waitlist_id);
  if (waitlist::tables_fed_by(list, tables_of(at)).empty()) return;
  for (const Session* session : sessions_at(at.rows, broken)) {
    waitlist::list_ahead(at, list.id, session->player_id);
  }
}

void close_if_emptied(Context& at, CashTableId table) {
  const auto& left = at.rows.get<CashTable>(table);
  if (left.status == TableStatus::breaking && occupied(left) == 0) close(at, table);
}

TableView finish(Context& at, CashTableId table) {
  at.carry_on();
  return with_action(at, view_of(at.rows, at.rows.get<CashTable>(table)));
}

SeatView finish(Context& at, Place place) {
  at.carry_on();
  return with_action(at, view_of(at.rows, place));
}

SessionView finish(Context& at, SessionId session) {
  at.carry_on();
  return with_action(at, view_of(at.rows, at.rows.get<Session>(session)));
}

SeatChangeView finish(Context& at, SeatChangeId request) {
  at.carry_on();
  return with_action(at, view_of(at.rows, at.rows.get<SeatChange>(request)));
}

}  // namespace baize::cash
