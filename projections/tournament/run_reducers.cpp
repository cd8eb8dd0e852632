// A tournament's set-up, status and clock.

#include <algorithm>

#include "projections/tournament/changes.h"
#include "projections/tournament/clock.h"

namespace baize::tournament {
namespace {

/// Makes the rows that follow from a tournament's own, or takes them away.
void list(Rows& rows, const Tournament& tournament, bool is_there) {
  const auto mark = [&](const auto& row) {
    rows.store(row.own_key(), is_there ? Value::of(row) : Value{});
  };
  if (const auto season = tournament.setup.season_id)
    mark(Listing{id_cast(*season), tournament.id});
  if (const auto end = end_of_step(tournament)) {
    mark(Deadline{*end, step_ends, id_cast(tournament.id), tournament.venue_id});
  }
  auto& live = rows.edit_or_add(Calendar{tournament.venue_id}).tournament_ids;
  std::erase(live, tournament.id);
  if (is_there && !is_over(tournament.status)) {
    live.insert(std::ranges::upper_bound(live, tournament.id), tournament.id);
  }
}

template <class Change>
void change(Rows& rows, TournamentId id, Change apply) {
  auto& tournament = rows.edit<Tournament>(id);
  list(rows, tournament, false);
  apply(tournament);
  list(rows, tournament, true);
}

void set_status(Rows& rows, const Stamp& stamp, TournamentId id, Status status) {
  change(rows, id, [&](Tournament& tournament) {
    tournament.ended_from = std::exchange(tournament.status, status);
    tournament.ended_at = is_over(status) ? std::optional(stamp.at) : std::nullopt;
    tournament.clock = advanced(tournament.clock, stamp.at);
    tournament.clock.running = status == Status::running;
    tournament.clock.hand_for_hand = false;
    if (status == Status::running && !tournament.started_at) tournament.started_at = stamp.at;
    if (status != Status::registering) return;
    tournament.clock = {};
    tournament.started_at.reset();
  });
}

}  // namespace

void reduce(Rows& rows, const Stamp& stamp, const TournamentAdded& event) {
  const TournamentId id = event.tournament_id;
  list(rows, rows.put(Tournament{id, stamp.venue_id, event.setup}), true);
  rows.put(Listing{id_cast(stamp.venue_id), id});
  rows.put(Totals{id});
  rows.put(Layout{id});
  rows.put(Queue{id});
}

/// New blinds take over at the same step, or at their last.
void reduce(Rows& rows, const Stamp& stamp, const TournamentChanged& event) {
  change(rows, event.tournament_id, [&](Tournament& tournament) {
    tournament.setup = event.setup;
    Clock& clock = tournament.clock;
    if (clock.running) clock = advanced(clock, stamp.at);
    clock.step = std::min(clock.step, std::ssize(event.setup.blinds.steps) - 1);
  });
}

void reduce(Rows& rows, const Stamp& stamp, const StatusChanged& event) {
  set_status(rows, stamp, event.tournament_id, event.status);
}

void reduce(Rows& rows, const Stamp& stamp, const TournamentCancelled& event) {
  set_status(rows, stamp, event.tournament_id, Status::cancelled);
}

void reduce(Rows& rows, const Stamp&, const ClockSet& event) {
  change(rows, event.tournament_id, [&](Tournament& changed) { changed.clock = event.clock; });
  if (event.change == ClockAction::next_hand || !event.was.hand_for_hand) {
    rows.edit<Totals>(event.tournament_id).hand_is_open = false;
  }
}

void reduce(Rows& rows, const Stamp&, const StepBegan& event) {
  change(rows, event.tournament_id, [&](Tournament& changed) { changed.clock = event.clock; });
}

void reduce(Rows& rows, const Stamp&, const DealMade& event) {
  auto& totals = rows.edit<Totals>(event.tournament_id);
  auto& tournament = rows.edit<Tournament>(event.tournament_id);
  tournament.deal = event.deal;
  tournament.dealt_after = totals.hands;
  totals.hand_is_open = false;
}

void reduce(Rows& rows, const Stamp&, const DealUndone& event) {
  rows.edit<Tournament>(event.tournament_id).deal.reset();
}

}  // namespace baize::tournament
