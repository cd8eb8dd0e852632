#include "engine/rules/tournament/steps.h"

#include "engine/rules/tournament/seating.h"

namespace baize::tournament {
namespace {

void post_overlay(Context& at, const Tournament& tournament) {
  const auto& totals = at.rows.get<Totals>(tournament.id);
  const Money overlay =
      tournament.started_at ? prize_pool(tournament, totals) - totals.taken.pool : Money{};
  if (overlay == totals.overlay) return;
  at.record(OverlayChanged{tournament.id, overlay},
            transfer(overlay - totals.overlay, pool_of(tournament.id),
                     at_venue(Ledger::promotion_overlays, at.venue_id)));
}

bool is_decided(const RowSource& rows, const Tournament& tournament) {
  return rows.get<Totals>(tournament.id).remaining == 1 ||
         (tournament.deal && !tournament.deal->plays_on);
}

}  // namespace

Outcome<const Tournament*> running(const Reading& at, TournamentId id) {
  auto tournament = live(at, id);
  if (tournament && (*tournament)->status != Status::running) {
    return refuse(Refusal::tournament_not_running);
  }
  return tournament;
}

Outcome<const Tournament*> live(const Reading& at, TournamentId id) {
  auto tournament = find_tournament(at, id);
  if (tournament && is_over((*tournament)->status)) return refuse(Refusal::tournament_over);
  return tournament;
}

Outcome<const Tournament*> undecided(const Reading& at, TournamentId id) {
  auto tournament = find_tournament(at, id);
  if (!tournament) return tournament;
  if ((*tournament)->status == Status::cancelled) return refuse(Refusal::tournament_over);
  if ((*tournament)->deal) return refuse(Refusal::deal_stands);
  return tournament;
}

Outcome<const Entrant*> still_in(const Reading& at, TournamentId tournament, PlayerId player,
                                 std::string_view field) {
  const Entrant* entrant = find_entrant(at.rows, tournament, player);
  if (entrant && is_in(*entrant)) return entrant;
  return refuse(Refusal::player_not_active, {.field = std::string(field)});
}

Outcome<const Entrant*> at_a_table(const Reading& at, TournamentId tournament, PlayerId player,
                                   std::string_view field) {
  auto entrant = still_in(at, tournament, player, field);
  if (!entrant || (*entrant)->seat) return entrant;
  return refuse(Refusal::player_not_active, {.field = std::string(field)});
}

void settle(Context& at, TournamentId id) {
  post_overlay(at, at.rows.get<Tournament>(id));

  const auto& tournament = at.rows.get<Tournament>(id);
  const Status status = tournament.status;
  const Status before_the_end = tournament.ended_from;
  const bool decided = is_decided(at.rows, tournament);
  if (decided && (status == Status::running || status == Status::bagged)) {
    at.record(StatusChanged{id, Status::finished, status});
    clear_tables(at, id);
  } else if (!decided && status == Status::finished) {
    at.record(StatusChanged{id, before_the_end, status});
    seat_again(at, id, at.rows.get<Queue>(id).player_ids);
  }
  // A table or a player that has come free may be what the cash room is waiting for.
  at.carry_on();
}

TournamentView settled(Context& at, TournamentId id) {
  settle(at, id);
  return with_action(at, view_of(at, at.rows.get<Tournament>(id)));
}

}  // namespace baize::tournament
