#include <set>

#include "engine/rules/tournament/breaking.h"
#include "engine/rules/tournament/rules.h"
#include "engine/rules/tournament/seating.h"
#include "engine/rules/tournament/steps.h"
#include "engine/rules/tournament/tickets.h"

namespace baize::tournament {
namespace {

Outcome<void> record_counts(Context& at, TournamentId id, std::span<const Count> counts) {
  std::set<PlayerId> counted;
  for (const Count& count : counts) {
    const auto entrant = still_in(at, id, count.player_id, "counts");
    if (!entrant) return refusal_of(entrant);
    const PlayerId player = (*entrant)->player_id;
    if (!counted.insert(player).second) return invalid("counts", Cause::duplicate_field);
    at.record(ChipsCounted{id, player, count.chips});
  }
  return {};
}

}  // namespace

Outcome<TournamentView> start(Context& at, const StartTournament& command) {
  const TournamentId id = command.tournament_id;
  const auto tournament = live(at, id);
  if (!tournament) return refusal_of(tournament);
  const Status was = (*tournament)->status;
  if (was == Status::running) return refuse(Refusal::tournament_started);

  for (const PlayerId player : seated_players(at.rows, id)) {
    if (!can_sit(at, player)) at.record(PlayerUnseated{id, player});
  }
  at.record(StatusChanged{id, Status::running, was});
  seat_the_queue(at, id);
  if (const auto& totals = at.rows.get<Totals>(id); totals.seated < 2) {
    const bool lacks_a_table =
        totals.tables == 0 && totals.remaining > 1 && !open_table(at, id, {});
    return refuse(lacks_a_table ? Refusal::no_spare_table : Refusal::too_few_players);
  }
  break_spare_tables(at, id);
  even_out(at, id);
  return settled(at, id);
}

Outcome<TournamentView> count_chips(Context& at, const CountChips& command) {
  const TournamentId id = command.tournament_id;
  return live(at, id)
      .and_then([&](auto) { return record_counts(at, id, command.counts); })
      .map([&] { return view_of(at, at.rows.get<Tournament>(id)); });
}

Outcome<TournamentView> bag_chips(Context& at, const BagChips& command) {
  const TournamentId id = command.tournament_id;
  const auto counted =
      running(at, id).and_then([&](auto) { return record_counts(at, id, command.counts); });
  if (!counted) return refusal_of(counted);

  const Clock clock = at.rows.get<Tournament>(id).clock;
  const Instant last_hand = clock.running ? at.now : clock.since;
  for (const PlayerId player : seated_players(at.rows, id)) {
    if (at.rows.get<Entrant>(player, id).entries.back().counted_at < last_hand) {
      return refuse(Refusal::count_missing, {.field = "counts"});
    }
  }
  at.record(StatusChanged{id, Status::bagged, Status::running});
  clear_tables(at, id);
  return settled(at, id);
}

Outcome<TournamentView> cancel(Context& at, const CancelTournament& command) {
  const TournamentId id = command.tournament_id;
  const auto allowed = live(at, id).and_then([&](auto) { return needs_manager(at); });
  if (!allowed) return refusal_of(allowed);

  at.record(TournamentCancelled{id, seal_remark(at, {}, command.reason), at.approved_by()});
  clear_tables(at, id);
  for (std::int64_t number = 1; number <= at.rows.get<Totals>(id).entrants; ++number) {
    for (const Entry& entry : std::vector(entrant_at(at.rows, id, number).entries)) {
      for (const TicketId ticket : entry.ticket_ids) refund(at, ticket);
    }
  }
  return settled(at, id);
}

}  // namespace baize::tournament
