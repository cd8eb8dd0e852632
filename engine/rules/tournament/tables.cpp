#include <algorithm>

#include "engine/rules/tournament/breaking.h"
#include "engine/rules/tournament/rules.h"
#include "engine/rules/tournament/seating.h"
#include "engine/rules/tournament/steps.h"
#include "projections/tournament/balance.h"

namespace baize::tournament {
namespace {

constexpr std::int64_t most_tables = 10'000;

/// One that is taking entries or running. A bagged one has no tables.
Outcome<const Tournament*> on_the_floor(const Reading& at, TournamentId id) {
  auto tournament = live(at, id);
  if (tournament && (*tournament)->status == Status::bagged) {
    return refuse(Refusal::tournament_not_running);
  }
  return tournament;
}

Moves reply_of(Context& at, std::span<const Move> moves) {
  at.carry_on();
  return {views_of(at.rows, moves), at.action()};
}

Outcome<Seat> seat_for(Context& at, const Entrant& entrant, std::optional<Seat> chosen) {
  const TournamentId tournament = entrant.tournament_id;
  if (!entrant.seat) {
    if (const auto may = can_sit(at, entrant.player_id); !may) return refusal_of(may);
    if (seats_allowed(at, tournament) == 0) return refuse(Refusal::no_free_seat);
  }
  if (chosen) return check_seat(at, tournament, *chosen, "to").map([&] { return *chosen; });
  if (!entrant.seat) {
    if (make_room(at, tournament, 1) == 0) return refuse(Refusal::no_free_seat);
    return draw_now(at, tournament).seat();
  }

  const std::int64_t own = entrant.seat->table_number;
  const auto& vacancies = at.rows.get<Totals>(tournament).vacancies;
  if (std::ranges::count(vacancies, own, &Vacancy::table_number) == std::ssize(vacancies)) {
    return refuse(Refusal::no_free_seat);
  }
  return draw_now(at, tournament, own).seat();
}

}  // namespace

Outcome<TableView> add_table(Context& at, const OpenTable& command) {
  const TournamentId id = command.tournament_id;
  if (const auto tournament = on_the_floor(at, id); !tournament) return refusal_of(tournament);
  if (at.rows.get<Totals>(id).tables >= most_tables) return limit_reached("tables", most_tables);

  return open_table(at, id, command.table_number).map([&](std::int64_t number) {
    return with_action(at, *show_table(at, {id, number}));
  });
}

Outcome<Moves> break_table(Context& at, const BreakTable& command) {
  const TournamentId id = command.tournament_id;
  const auto tournament = on_the_floor(at, id);
  if (!tournament) return refusal_of(tournament);
  if (!at.rows.find<Table>(id, command.table_number)) return not_found("table_number");
  if (free_seats(**tournament, at.rows.get<Totals>(id)) < (*tournament)->setup.play.table_size) {
    return refuse(Refusal::no_free_seat);
  }
  return reply_of(at, break_up(at, id, command.table_number));
}

Outcome<TournamentView> set_break_order(Context& at, const SetBreakOrder& command) {
  const TournamentId id = command.tournament_id;
  if (const auto tournament = on_the_floor(at, id); !tournament) return refusal_of(tournament);

  std::vector<std::int64_t> rest = at.rows.get<Layout>(id).tables;
  for (const std::int64_t number : command.table_numbers) {
    if (!at.rows.find<Table>(id, number)) return not_found("table_numbers");
    if (std::erase(rest, number) == 0) return invalid("table_numbers", Cause::duplicate_field);
  }
  std::vector<std::int64_t> order = command.table_numbers;
  std::ranges::reverse_copy(rest, std::back_inserter(order));
  at.record(BreakOrderSet{id, order});
  return settled(at, id);
}

Outcome<Moves> redraw_seats(Context& at, const RedrawSeats& command) {
  return on_the_floor(at, command.tournament_id).map([&](const Tournament*) {
    return reply_of(at, redraw(at, command.tournament_id));
  });
}

Outcome<Moves> move_player(Context& at, const MovePlayer& command) {
  const TournamentId id = command.tournament_id;
  const auto entrant =
      on_the_floor(at, id).and_then([&](auto) { return still_in(at, id, command.player_id); });
  if (!entrant) return refusal_of(entrant);
  const PlayerId player = (*entrant)->player_id;
  const auto from = (*entrant)->seat;
  const auto to = seat_for(at, **entrant, command.to);
  if (!to) return refusal_of(to);

  seat_player(at, id, player, *to, !command.to);
  return Moves{{{player, name_of_player(at.rows, player), from, *to}}, at.action()};
}

}  // namespace baize::tournament
