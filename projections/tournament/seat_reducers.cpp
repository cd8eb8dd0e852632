#include <algorithm>

#include "projections/tournament/changes.h"
#include "projections/tournament/clock.h"
#include "schemas/cash.h"

namespace baize::tournament {
namespace {

void note_vacancy(Rows& rows, const Table& table, bool is_open) {
  auto& vacancies = rows.edit<Totals>(table.tournament_id).vacancies;
  auto place = std::ranges::lower_bound(vacancies, table.number, {}, &Vacancy::table_number);
  if (place != vacancies.end() && place->table_number == table.number) {
    place = vacancies.erase(place);
  }
  const auto free = std::ranges::count(table.seats, PlayerId{});
  if (is_open && free > 0) vacancies.insert(place, {table.number, std::ssize(table.seats) - free});
}

void fill(Rows& rows, TournamentId tournament, Seat seat, PlayerId player) {
  auto& table = rows.edit<Table>(tournament, seat.table_number);
  table.seats.at(seat.seat - 1) = player;
  note_vacancy(rows, table, true);
  rows.edit<Totals>(tournament).seated += player.is_nobody() ? -1 : 1;
}

void occupy(Rows& rows, const Stamp& stamp, Entrant& entrant, Seat seat) {
  const TournamentId tournament = entrant.tournament_id;
  fill(rows, tournament, seat, entrant.player_id);
  entrant.seat = seat;
  rows.edit_or_add(Engagements{entrant.player_id}).tournament_ids.push_back(tournament);
  auto& from = entrant.entries.back().played_from;
  if (!from) from = advanced(rows.get<Tournament>(tournament).clock, stamp.at).played;
  note(rows, stamp, {entrant.player_id, tournament, {}, DeedKind::seated, {}, seat});
}

/// All get up before any sits down.
void reseat(Rows& rows, const Stamp& stamp, TournamentId tournament, std::span<const Move> moves) {
  for (const Move& move : moves) vacate(rows, rows.edit<Entrant>(move.player_id, tournament));
  for (const Move& move : moves) {
    occupy(rows, stamp, rows.edit<Entrant>(move.player_id, tournament), move.to);
  }
}

void open(Rows& rows, TournamentId tournament, std::int64_t number,
          std::optional<CashTableId> floor_table) {
  const auto size = rows.get<Tournament>(tournament).setup.play.table_size;
  note_vacancy(rows, rows.put(Table{tournament, number, floor_table, std::vector<PlayerId>(size)}),
               true);
  ++rows.edit<Totals>(tournament).tables;
  rows.edit<Layout>(tournament).tables.push_back(number);
  if (floor_table) rows.edit<cash::CashTable>(*floor_table).tournament_id = tournament;
}

void close(Rows& rows, TournamentId tournament, std::int64_t number) {
  const Table table = rows.get<Table>(tournament, number);
  note_vacancy(rows, table, false);
  --rows.edit<Totals>(tournament).tables;
  std::erase(rows.edit<Layout>(tournament).tables, number);
  if (table.floor_table_id) rows.edit<cash::CashTable>(*table.floor_table_id).tournament_id.reset();
  rows.erase<Table>(tournament, number);
}

}  // namespace

void vacate(Rows& rows, Entrant& entrant) {
  const TournamentId tournament = entrant.tournament_id;
  if (!entrant.seat) {
    std::erase(rows.edit<Queue>(tournament).player_ids, entrant.player_id);
    return;
  }
  fill(rows, tournament, *entrant.seat, {});
  entrant.last_seat = std::exchange(entrant.seat, std::nullopt);
  std::erase(rows.edit<Engagements>(entrant.player_id).tournament_ids, tournament);
}

void queue_first(Rows& rows, const Entrant& entrant) {
  auto& queue = rows.edit<Queue>(entrant.tournament_id).player_ids;
  queue.insert(queue.begin(), entrant.player_id);
}

void reduce(Rows& rows, const Stamp&, const TableOpened& event) {
  open(rows, event.tournament_id, event.table_number, event.floor_table_id);
}

void reduce(Rows& rows, const Stamp& stamp, const TableBroken& event) {
  const TournamentId tournament = event.tournament_id;
  rows.edit<Layout>(tournament).last_break =
      Break{stamp.position, event.table_number,
            rows.get<Table>(tournament, event.table_number).floor_table_id, event.moves};
  reseat(rows, stamp, tournament, event.moves);
  close(rows, tournament, event.table_number);
}

void reduce(Rows& rows, const Stamp& stamp, const TableRestored& event) {
  const auto broken = std::exchange(rows.edit<Layout>(event.tournament_id).last_break, {});
  open(rows, event.tournament_id, event.table_number, broken->floor_table_id);
  reseat(rows, stamp, event.tournament_id, event.moves);
}

void reduce(Rows& rows, const Stamp&, const TableClosed& event) {
  close(rows, event.tournament_id, event.table_number);
}

void reduce(Rows& rows, const Stamp&, const BreakOrderSet& event) {
  rows.edit<Layout>(event.tournament_id).tables.assign(event.tables.rbegin(), event.tables.rend());
}

void reduce(Rows& rows, const Stamp& stamp, const PlayerSeated& event) {
  Entrant& entrant = edit_entrant(rows, event);
  vacate(rows, entrant);
  occupy(rows, stamp, entrant, {event.table_number, event.seat});
}

void reduce(Rows& rows, const Stamp&, const PlayerUnseated& event) {
  Entrant& entrant = edit_entrant(rows, event);
  vacate(rows, entrant);
  queue_first(rows, entrant);
}

void reduce(Rows& rows, const Stamp& stamp, const SeatsRedrawn& event) {
  reseat(rows, stamp, event.tournament_id, event.moves);
}

}  // namespace baize::tournament
