#include "projections/tournament/tournaments.h"

#include <algorithm>

#include "projections/players/players.h"
#include "projections/tournament/presence.h"

namespace baize::tournament {

Price entry_price(const formats::Pricing& pricing) {
  return {pricing.buy_in, pricing.fee.value_or(Money{}), pricing.bounty.value_or(Money{})};
}

Money prize_pool(const Tournament& tournament, const Totals& totals) {
  if (tournament.status == Status::cancelled) return {};
  return std::max(totals.taken.pool, tournament.setup.prizes.guarantee.value_or(Money{}));
}

Outcome<const Tournament*> find_tournament(const Reading& at, TournamentId id) {
  const auto* tournament = at.rows.find<Tournament>(id);
  if (!tournament || tournament->venue_id != at.venue_id) return not_found("tournament_id");
  return tournament;
}

std::vector<const Tournament*> live_tournaments(const Reading& at) {
  std::vector<const Tournament*> live;
  if (const auto* calendar = at.rows.find<Calendar>(at.venue_id)) {
    for (const TournamentId id : calendar->tournament_ids) {
      live.push_back(&at.rows.get<Tournament>(id));
    }
  }
  return live;
}

const Entrant* find_entrant(const RowSource& rows, TournamentId tournament, PlayerId player) {
  if (const auto* entrant = rows.find<Entrant>(player, tournament)) return entrant;
  const auto* person = players::find_player(rows, player);
  if (!person) return nullptr;
  for (const PlayerId alias : players::ids_of(*person)) {
    if (const auto* entrant = rows.find<Entrant>(alias, tournament)) return entrant;
  }
  return nullptr;
}

const Entrant& entrant_at(const RowSource& rows, TournamentId tournament, std::int64_t number) {
  return rows.get<Entrant>(rows.get<EntrantAt>(tournament, number).player_id, tournament);
}

std::vector<PlayerId> players_at(const Table& table) {
  std::vector<PlayerId> players = table.seats;
  std::erase(players, PlayerId{});
  return players;
}

std::vector<PlayerId> seated_players(const RowSource& rows, TournamentId tournament) {
  std::vector<std::int64_t> numbers = rows.get<Layout>(tournament).tables;
  std::ranges::sort(numbers);
  std::vector<PlayerId> players;
  for (const std::int64_t number : numbers) {
    std::ranges::copy(players_at(rows.get<Table>(tournament, number)), std::back_inserter(players));
  }
  return players;
}

std::optional<std::size_t> entry_at(const Entrant& entrant, Position position) {
  const auto later = std::ranges::upper_bound(entrant.entries, position, {}, &Entry::position);
  if (later == entrant.entries.begin()) return std::nullopt;
  return later - entrant.entries.begin() - 1;
}

bool is_playing(const RowSource& rows, PlayerId player) {
  const auto is_running = [&](TournamentId id) {
    return rows.get<Tournament>(id).status == Status::running;
  };
  return std::ranges::any_of(players::ids_of(players::get_player(rows, player)), [&](PlayerId id) {
    const auto* seats = rows.find<Engagements>(id);
    return seats && std::ranges::any_of(seats->tournament_ids, is_running);
  });
}

std::optional<std::string> label_tournament(const RowSource& rows, const Secrets&, AnyId id) {
  const auto* tournament = rows.find<Tournament>(id_cast<TournamentId>(id));
  return tournament ? std::optional(tournament->setup.name) : std::nullopt;
}

}  // namespace baize::tournament
