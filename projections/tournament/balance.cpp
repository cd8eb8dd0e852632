#include "projections/tournament/balance.h"

#include <algorithm>

#include "projections/tournament/tournaments.h"
#include "projections/tournament/views.h"

namespace baize::tournament {
namespace {

/// The next seat to the left that is taken, or that is free. There must be one.
std::int64_t next_seat(const Table& table, std::int64_t seat, bool taken) {
  const auto next = [&](std::int64_t from) { return from % std::ssize(table.seats) + 1; };
  seat = next(seat);
  while (table.seats[seat - 1].is_nobody() == taken) seat = next(seat);
  return seat;
}

/// Heads up, the button is the small blind.
std::int64_t small_blind(const Table& table, std::int64_t button) {
  const auto players = players_at(table).size();
  if (players == 0 || (players == 2 && !table.seats[button - 1].is_nobody())) return button;
  return next_seat(table, button, true);
}

}  // namespace

std::int64_t free_seats(const Tournament& tournament, const Totals& totals) {
  return totals.tables * tournament.setup.play.table_size - totals.seated;
}

bool has_table_to_spare(const Tournament& tournament, const Totals& totals) {
  const std::int64_t wanted = std::clamp(tournament.setup.max_seats.value_or(totals.remaining),
                                         totals.seated, totals.remaining);
  return totals.tables > 1 && wanted <= (totals.tables - 1) * tournament.setup.play.table_size;
}

bool is_unbalanced(const Tournament& tournament, const Totals& totals) {
  if (totals.vacancies.empty()) return false;
  const auto [shortest, longest] = std::ranges::minmax(totals.vacancies, {}, &Vacancy::players);
  const bool one_is_full = std::ssize(totals.vacancies) < totals.tables;
  return (one_is_full ? tournament.setup.play.table_size : longest.players) >= shortest.players + 2;
}

Advice advice_for(const RowSource& rows, const Tournament& tournament) {
  if (tournament.status != Status::running) return {};
  const auto& totals = rows.get<Totals>(tournament.id);
  const auto& tables = rows.get<Layout>(tournament.id).tables;
  if (has_table_to_spare(tournament, totals)) return {.break_table = tables.back()};
  if (!is_unbalanced(tournament, totals)) return {};

  // Of equals, the table that breaks soonest gives and the one that breaks last gets, so that a
  // player is seldom moved twice.
  const auto [shortest, longest] = std::ranges::minmax(tables, {}, [&](std::int64_t number) {
    return players_at(rows.get<Table>(tournament.id, number)).size();
  });
  return {.from_table = longest, .to_table = shortest};
}

Outcome<Advice> advise_balance(const Reading& at, const AdviseBalance& query) {
  const auto tournament = find_tournament(at, query.tournament_id);
  if (!tournament) return refusal_of(tournament);
  const std::int64_t size = (*tournament)->setup.play.table_size;
  if (query.button > size) return invalid("button", Cause::too_large, size);
  if (query.to_button > size) return invalid("to_button", Cause::too_large, size);
  Advice advice = advice_for(at.rows, **tournament);
  if (!advice.from_table || !query.button) return advice;

  const auto& from = at.rows.get<Table>(query.tournament_id, *advice.from_table);
  const auto& to = at.rows.get<Table>(query.tournament_id, *advice.to_table);
  const std::int64_t big_blind = next_seat(from, small_blind(from, *query.button), true);
  const std::int64_t after = query.to_button ? small_blind(to, *query.to_button) : size;
  advice.move = view_of(at.rows, Move{from.seats[big_blind - 1],
                                      {from.number, big_blind},
                                      {to.number, next_seat(to, after, false)}});
  return advice;
}

}  // namespace baize::tournament
