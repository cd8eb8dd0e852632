#pragma once

// Finding tournaments and those in them.

#include "events/postings.h"
#include "projections/audit.h"
#include "projections/reading.h"
#include "schemas/tournament.h"

namespace baize::tournament {

/// The `rule` of the clock's deadline.
inline constexpr std::uint16_t step_ends = 1600;

inline Account pool_of(TournamentId id) { return {Ledger::tournament_prize_pools, id_cast(id)}; }

inline Money sum_of(const Price& price) { return price.pool + price.fee + price.bounty; }
Price entry_price(const formats::Pricing& pricing);

inline bool is_over(Status status) {
  return status == Status::finished || status == Status::cancelled;
}

/// Seated, or waiting for a seat.
inline bool is_in(const Entrant& entrant) {
  return !entrant.entries.empty() && !entrant.entries.back().bust_id;
}

/// What its prizes come to, with any overlay.
Money prize_pool(const Tournament& tournament, const Totals& totals);

/// One of this venue's.
Outcome<const Tournament*> find_tournament(const Reading& at, TournamentId id);
/// Neither finished nor cancelled, oldest first.
std::vector<const Tournament*> live_tournaments(const Reading& at);

/// Under this id, or under any other that the same person has had. Null if they never entered.
const Entrant* find_entrant(const RowSource& rows, TournamentId tournament, PlayerId player);
/// By number, from 1 to the totals' `entrants`.
const Entrant& entrant_at(const RowSource& rows, TournamentId tournament, std::int64_t number);

/// Those at its tables, by table and seat.
std::vector<PlayerId> seated_players(const RowSource& rows, TournamentId tournament);
std::vector<PlayerId> players_at(const Table& table);

/// The entry that they were playing at a position of the log, or that ended last before it.
std::optional<std::size_t> entry_at(const Entrant& entrant, Position position);

std::optional<std::string> label_tournament(const RowSource& rows, const Secrets&, AnyId id);
void audit_tournaments(Audit& audit);

}  // namespace baize::tournament
