#include "projections/cash/views.h"
#include "projections/players/players.h"
#include "projections/spread/spread.h"
#include "projections/waitlist/lists.h"

namespace baize::cash {
namespace {

void describe_game(const RowSource& rows, const Setup& setup, TableView& view) {
  const auto& spread = *setup.spread;
  view.game = waitlist::game_of(rows, *setup.waitlist_id);
  view.waitlist_id = setup.waitlist_id;
  view.game_type_id = spread.game_type_id;
  view.stakes = spread.stakes;
  view.small_blind = spread.small_blind;
  view.big_blind = spread.big_blind;
  view.straddle = spread.straddle;
  view.min_buyin = spread.min_buyin;
  view.max_buyin = spread.max_buyin;
  view.max_players = spread.max_players;
  view.rake_id = spread.rake_id;
}

}  // namespace

SeatStatus status_of(const RowSource& rows, const Seat& seat) {
  if (!seat.session_id) return seat.hold ? SeatStatus::reserved : SeatStatus::empty;
  return rows.get<Session>(*seat.session_id).absence ? SeatStatus::away : SeatStatus::occupied;
}

HoldView hold_at(const RowSource& rows, Place place) {
  const Setup& setup = rows.get<CashTable>(place.table_id).setup;
  const Hold& hold = *find_seat(rows, place)->hold;
  HoldView view{.kind = hold.kind,
                .table_id = place.table_id,
                .table_number = setup.table_number,
                .seat = place.seat,
                .game = waitlist::game_of(rows, *setup.waitlist_id),
                .since = hold.since,
                .until = hold.until,
                .on_my_way = hold.on_my_way};
  if (const auto* session = hold.player_id ? session_of(rows, *hold.player_id) : nullptr) {
    view.from_table_id = session->table_id;
    view.from_table_number = rows.get<CashTable>(session->table_id).setup.table_number;
    view.from_seat = session->seat;
  }
  return view;
}

SeatView view_of(const RowSource& rows, Place place) {
  if (!find_seat(rows, place)) return {place.table_id, place.seat};
  const Seat& seat = *find_seat(rows, place);
  SeatView view{place.table_id, place.seat, status_of(rows, seat)};
  if (seat.hold) {
    view.player_id = seat.hold->player_id;
    view.hold = hold_at(rows, place);
  } else if (seat.session_id) {
    const auto& session = rows.get<Session>(*seat.session_id);
    view.player_id = session.player_id;
    view.session_id = session.id;
    view.started_at = session.started_at;
    view.occupied_at = session.seniority.at;
    view.buyin_total = buyin_total(session);
    if (session.absence) view.away_since = session.absence->since;
    view.self_excluded =
        players::get_player(rows, session.player_id).excluded_until > session.started_at;
    view.away_too_long = session.absence && session.absence->too_long;
  }
  if (view.player_id) view.name = players::get_player(rows, *view.player_id).name;
  return view;
}

TableView view_of(const RowSource& rows, const CashTable& table) {
  const Setup& setup = table.setup;
  TableView view{.id = table.id,
                 .table_number = setup.table_number,
                 .status = table.status,
                 .notes = setup.notes,
                 .opened_at = table.opened_at,
                 .closed_at = table.closed_at,
                 .occupied = occupied(table),
                 .tournament_id = table.tournament_id};
  if (setup.spread) describe_game(rows, setup, view);
  if (table.status == TableStatus::closed) return view;

  view.must_move_for = setup.must_move_for;
  view.dealer_id = setup.dealer_id;
  if (setup.dealer_id) view.dealer_name = players::get_player(rows, *setup.dealer_id).name;
  for (std::int64_t seat = 1; seat <= std::ssize(table.seats); ++seat) {
    view.seats.push_back(view_of(rows, Place{table.id, seat}));
  }
  return view;
}

SeatChangeView view_of(const RowSource& rows, const SeatChange& request) {
  SeatChangeView view{.id = request.id,
                      .session_id = request.session_id,
                      .player_id = request.player_id,
                      .name = players::get_player(rows, request.player_id).name,
                      .table_id = request.table_id,
                      .table_number = rows.get<CashTable>(request.table_id).setup.table_number,
                      .requested_seat = request.requested_seat,
                      .reason = request.reason,
                      .status = request.status,
                      .created_at = request.created_at,
                      .fulfilled_at = request.fulfilled_at};
  const auto held = place_held_for(rows, request.player_id);
  if (held && find_seat(rows, *held)->hold->kind == HoldKind::seat_change) {
    view.offer = hold_at(rows, *held);
  }
  return view;
}

Outcome<FloorView> list_tables(const Reading& at, const ListTables&) {
  FloorView floor{.suggestions = suggestions(at),
                  .track_money = spread::settings_of(at).track_money};
  for (const CashTable* table : tables_of(at)) floor.tables.push_back(view_of(at.rows, *table));
  return floor;
}

Outcome<TableView> show_table(const Reading& at, const ShowTable& query) {
  return find_table(at, query.table_id).map([&](const CashTable* table) {
    return view_of(at.rows, *table);
  });
}

Outcome<SeatChanges> list_seat_changes(const Reading& at, const ListSeatChanges&) {
  SeatChanges list;
  for (const SeatChange* request : pending_requests(at)) {
    list.requests.push_back(view_of(at.rows, *request));
  }
  return list;
}

}  // namespace baize::cash
