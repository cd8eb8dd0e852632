#include "engine/rules/tournament/breaking.h"

#include <algorithm>

#include "engine/rules/tournament/seating.h"
#include "projections/tournament/balance.h"
#include "projections/tournament/clock.h"
#include "projections/tournament/views.h"

namespace baize::tournament {
namespace {

Seat seat_of(const Reading& at, TournamentId tournament, PlayerId player) {
  return *at.rows.get<Entrant>(player, tournament).seat;
}

/// Gives each player one of these seats, by lot.
std::vector<Move> deal_out(const Context& at, TournamentId tournament,
                           std::span<const PlayerId> players, std::vector<Seat> seats) {
  draw_now(at, tournament).shuffle(seats);
  std::vector<Move> moves;
  for (const PlayerId player : players) {
    moves.push_back({player, seat_of(at, tournament, player), seats[moves.size()]});
  }
  return moves;
}

std::vector<Move> to_final_table(const Context& at, TournamentId tournament, std::int64_t broken) {
  const auto& numbers = at.rows.get<Layout>(tournament).tables;
  const auto& last = at.rows.get<Table>(tournament, numbers[numbers.front() == broken ? 1 : 0]);
  std::vector<Seat> seats;
  while (seats.size() < last.seats.size()) seats.push_back({last.number, std::ssize(seats) + 1});
  return deal_out(at, tournament, seated_players(at.rows, tournament), seats);
}

std::vector<Move> to_other_tables(const Context& at, TournamentId tournament, std::int64_t broken) {
  auto players = players_at(at.rows.get<Table>(tournament, broken));
  Draw draw = draw_now(at, tournament, broken);
  draw.shuffle(players);
  std::vector<Move> moves;
  moves.reserve(players.size());
  for (const PlayerId player : players) {
    moves.push_back({player, seat_of(at, tournament, player), draw.seat()});
  }
  return moves;
}

}  // namespace

std::vector<Move> break_up(Context& at, TournamentId tournament, std::int64_t number) {
  const auto& totals = at.rows.get<Totals>(tournament);
  const bool leaves_final_table = totals.tables == 2 && totals.hands > 0 &&
                                  !players_at(at.rows.get<Table>(tournament, number)).empty();
  auto moves = leaves_final_table ? to_final_table(at, tournament, number)
                                  : to_other_tables(at, tournament, number);
  at.record(TableBroken{tournament, number, moves});
  return moves;
}

std::vector<Move> break_spare_tables(Context& at, TournamentId tournament) {
  std::vector<Move> moves;
  while (has_table_to_spare(at.rows.get<Tournament>(tournament), at.rows.get<Totals>(tournament))) {
    const std::int64_t next = at.rows.get<Layout>(tournament).tables.back();
    for (const Move& move : break_up(at, tournament, next)) {
      const auto earlier = std::ranges::find(moves, move.player_id, &Move::player_id);
      (earlier == moves.end() ? moves.emplace_back(move) : *earlier).to = move.to;
    }
  }
  return moves;
}

std::vector<Move> break_when_due(Context& at, TournamentId tournament) {
  const auto& it = at.rows.get<Tournament>(tournament);
  if (it.status != Status::running || it.setup.play.manual_breaks ||
      (it.clock.hand_for_hand && at.rows.get<Totals>(tournament).hand_is_open) ||
      registration_of(it, at.now).closes_in_seconds) {
    return {};
  }
  return break_spare_tables(at, tournament);
}

std::optional<std::vector<Move>> unbreak(Context& at, TournamentId tournament, Position since) {
  const auto broken = at.rows.get<Layout>(tournament).last_break;
  if (!broken || broken->position < since || is_over(at.rows.get<Tournament>(tournament).status) ||
      !can_open_again(at, tournament, *broken)) {
    return std::nullopt;
  }
  const auto will_be_free = [&](Seat seat) {
    return seat.table_number == broken->table_number || check_seat(at, tournament, seat, "seat") ||
           std::ranges::count(broken->moves, seat, &Move::to) > 0;
  };
  std::vector<Move> back;
  for (const Move& move : broken->moves) {
    const bool is_there = at.rows.get<Entrant>(move.player_id, tournament).seat == move.to;
    if (!is_there || !will_be_free(move.from)) return std::nullopt;
    back.push_back({move.player_id, move.to, move.from});
  }
  at.record(TableRestored{tournament, broken->table_number, back});
  return back;
}

std::vector<Move> redraw(Context& at, TournamentId tournament) {
  const auto players = seated_players(at.rows, tournament);
  std::vector<Seat> seats;
  seats.reserve(players.size());
  for (const PlayerId player : players) seats.push_back(seat_of(at, tournament, player));
  auto moves = deal_out(at, tournament, players, seats);
  if (!moves.empty()) at.record(SeatsRedrawn{tournament, moves});
  return moves;
}

void even_out(Context& at, TournamentId tournament) {
  for (;;) {
    const auto from = advice_for(at.rows, at.rows.get<Tournament>(tournament)).from_table;
    if (!from) return;
    const auto players = players_at(at.rows.get<Table>(tournament, *from));
    Draw draw = draw_now(at, tournament);
    const PlayerId player = players[draw.below(players.size())];
    seat_player(at, tournament, player, draw.seat(), true);
  }
}

std::vector<MoveView> views_of(const RowSource& rows, std::span<const Move> moves) {
  std::vector<MoveView> views;
  views.reserve(moves.size());
  for (const Move& move : moves) views.push_back(view_of(rows, move));
  return views;
}

}  // namespace baize::tournament
