#include "engine/rules/tournament/seating.h"

#include <algorithm>

#include "engine/rules/players/rules.h"
#include "projections/cash/floor.h"
#include "projections/players/players.h"
#include "projections/tournament/balance.h"
#include "projections/tournament/presence.h"
#include "projections/tournament/tournaments.h"

namespace baize::tournament {
namespace {

std::int64_t free_now(const Reading& at, TournamentId id) {
  return free_seats(at.rows.get<Tournament>(id), at.rows.get<Totals>(id));
}

std::set<std::int64_t> numbers_in_use(const Reading& at) {
  std::set<std::int64_t> numbers;
  for (const Tournament* tournament : live_tournaments(at)) {
    const auto& tables = at.rows.get<Layout>(tournament->id).tables;
    numbers.insert(tables.begin(), tables.end());
  }
  return numbers;
}

Outcome<TableOpened> spare_table(const Reading& at, TournamentId tournament,
                                 std::optional<std::int64_t> wanted) {
  const auto in_use = numbers_in_use(at);
  if (wanted && in_use.contains(*wanted)) return refuse(Refusal::table_in_tournament);
  const auto floor = cash::tables_of(at);
  if (floor.empty()) {
    std::int64_t number = wanted.value_or(1);
    while (in_use.contains(number)) ++number;
    return TableOpened{tournament, number};
  }

  for (const cash::CashTable* table : floor) {
    const std::int64_t number = table->setup.table_number;
    if (wanted.value_or(number) != number || in_use.contains(number)) continue;
    if (is_spare(*table)) return TableOpened{tournament, number, table->id};
    if (wanted) return refuse(Refusal::table_not_closed);
  }
  return wanted ? not_found("table_number") : refuse(Refusal::no_spare_table);
}

}  // namespace

Outcome<void> can_sit(const Reading& at, PlayerId player) {
  const PlayerId person = players::get_player(at.rows, player).id;
  if (cash::session_of(at.rows, person) || is_playing(at.rows, person)) {
    return refuse(Refusal::player_already_seated);
  }
  return players::may_play(at, person);
}

Outcome<void> check_seat(const Reading& at, TournamentId tournament, Seat seat,
                         std::string_view field) {
  const auto* table = at.rows.find<Table>(tournament, seat.table_number);
  if (!table || seat.seat > std::ssize(table->seats)) return not_found(field);
  if (!table->seats[seat.seat - 1].is_nobody()) return refuse(Refusal::seat_taken);
  return {};
}

std::int64_t seats_allowed(const Reading& at, TournamentId tournament) {
  const auto most = at.rows.get<Tournament>(tournament).setup.max_seats;
  return most ? std::max(*most - at.rows.get<Totals>(tournament).seated, 0L) : INT64_MAX;
}

Outcome<std::int64_t> open_table(Context& at, TournamentId tournament,
                                 std::optional<std::int64_t> number) {
  return spare_table(at, tournament, number).map([&](const TableOpened& opened) {
    at.record(opened);
    return opened.table_number;
  });
}

std::int64_t make_room(Context& at, TournamentId tournament, std::int64_t players) {
  const std::int64_t allowed = seats_allowed(at, tournament);
  std::int64_t wanted = players;
  if (const auto& it = at.rows.get<Tournament>(tournament);
      players > 0 && !it.started_at && at.rows.get<Totals>(tournament).tables == 0) {
    wanted = std::max(players, it.setup.expected_players.value_or(0));
  }
  while (free_now(at, tournament) < std::min(wanted, allowed)) {
    if (!open_table(at, tournament, std::nullopt)) break;
  }
  return std::min({players, allowed, free_now(at, tournament)});
}

Draw draw_now(const Context& at, TournamentId tournament, std::optional<std::int64_t> except) {
  return {at, tournament, std::to_string(at.next_position()), except};
}

void seat_player(Context& at, TournamentId tournament, PlayerId player, Seat seat, bool drawn) {
  at.record(PlayerSeated{tournament, player, seat.table_number, seat.seat, drawn,
                         at.rows.get<Entrant>(player, tournament).seat});
}

void seat_the_queue(Context& at, TournamentId tournament) {
  auto waiting = at.rows.get<Queue>(tournament).player_ids;
  std::erase_if(waiting, [&](PlayerId player) { return !can_sit(at, player); });
  waiting.resize(make_room(at, tournament, std::ssize(waiting)));
  Draw draw = draw_now(at, tournament);
  for (const PlayerId player : waiting) seat_player(at, tournament, player, draw.seat(), true);
}

void seat_again(Context& at, TournamentId tournament, std::vector<PlayerId> players) {
  if (at.rows.get<Tournament>(tournament).status != Status::running) return;
  std::erase_if(players, [&](PlayerId player) { return !can_sit(at, player); });
  const auto sit_as_before = [&](PlayerId player) {
    const auto seat = at.rows.get<Entrant>(player, tournament).last_seat;
    if (!seat) return false;
    const bool needs_a_table = free_now(at, tournament) < std::ssize(players);
    if (needs_a_table) std::ignore = open_table(at, tournament, seat->table_number);
    if (!check_seat(at, tournament, *seat, "seat")) return false;
    seat_player(at, tournament, player, *seat, false);
    return true;
  };
  // Those whose seats are free go first, so that no draw takes one from them.
  for (const PlayerId player : std::vector(players)) {
    if (sit_as_before(player)) std::erase(players, player);
  }
  for (const PlayerId player : players) {
    if (free_now(at, tournament) == 0 && !open_table(at, tournament, std::nullopt)) return;
    seat_player(at, tournament, player, draw_now(at, tournament).seat(), true);
  }
}

void clear_tables(Context& at, TournamentId tournament) {
  for (const PlayerId player : seated_players(at.rows, tournament)) {
    at.record(PlayerUnseated{tournament, player});
  }
  for (const std::int64_t number : std::vector(at.rows.get<Layout>(tournament).tables)) {
    at.record(TableClosed{tournament, number});
  }
}

bool can_open_again(const Reading& at, TournamentId tournament, const Break& broken) {
  const auto spare = spare_table(at, tournament, broken.table_number);
  return spare && spare->floor_table_id == broken.floor_table_id;
}

}  // namespace baize::tournament
