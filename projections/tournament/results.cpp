// Across tournaments: a player's results, and a league's season.

#include <algorithm>
#include <map>
#include <numeric>

#include "events/text.h"
#include "projections/players/players.h"
#include "projections/tournament/views.h"

namespace baize::tournament {
namespace {

constexpr std::size_t most_regulars = 12;

std::vector<const Entrant*> entries_of(const RowSource& rows, const players::Player& player,
                                       std::optional<TournamentId> before, std::int64_t limit) {
  return players::newest_of(rows, player, &Entrant::tournament_id, before, limit);
}

Regular regular(const RowSource& rows, const players::Player& player) {
  Regular shown{player.id, player.name};
  for (const Entrant* entrant : entries_of(rows, player, std::nullopt, 10)) {
    if (entrant->entries.empty()) continue;
    shown.last_entered_at =
        std::max<std::optional<Instant>>(shown.last_entered_at, entrant->entries.back().at);
  }
  return shown;
}

/// The latest to enter, leaving out those who are still in.
Regulars recent_players(const Reading& at) {
  const auto live = live_tournaments(at);
  const auto is_still_in = [&](PlayerId player) {
    return std::ranges::any_of(live, [&](const Tournament* tournament) {
      const Entrant* entrant = find_entrant(at.rows, tournament->id, player);
      return entrant && is_in(*entrant);
    });
  };
  Regulars recent;
  for (const Listing* listed :
       newest<Listing, TournamentId>(at.rows, std::nullopt, 10, id_cast(at.venue_id))) {
    const TournamentId id = listed->tournament_id;
    for (auto number = at.rows.get<Totals>(id).entrants; number > 0; --number) {
      const Entrant& entrant = entrant_at(at.rows, id, number);
      const auto& player = players::get_player(at.rows, entrant.player_id);
      if (is_still_in(player.id)) continue;
      if (std::ranges::count(recent.players, player.id, &Regular::player_id) > 0) continue;
      recent.players.push_back(regular(at.rows, player));
      if (recent.players.size() == most_regulars) return recent;
    }
  }
  return recent;
}

struct Contender {
  SeasonRow row;
  std::vector<std::int64_t> scores;
};

void add_results(const RowSource& rows, const Tournament& tournament,
                 std::map<PlayerId, Contender>& contenders) {
  Standings standings(rows, tournament);
  for (std::int64_t number = 1; number <= rows.get<Totals>(tournament.id).entrants; ++number) {
    const Entrant& entrant = entrant_at(rows, tournament.id, number);
    const Finish finish = standings.of(entrant);
    if (!finish.place) continue;
    auto& [row, scores] = contenders[players::get_player(rows, entrant.player_id).id];
    scores.push_back(finish.points);
    ++row.played;
    row.wins += finish.place == 1 ? 1 : 0;
    row.cashes += finish.prize.is_positive() ? 1 : 0;
    row.knockouts += finish.knockouts;
    row.winnings += finish.prize + finish.bounty_won;
  }
}

std::int64_t sum_of_best(std::vector<std::int64_t> scores, std::optional<std::int64_t> best_of) {
  std::ranges::sort(scores, std::greater{});
  if (best_of) cut_to_page(scores, *best_of);
  return std::accumulate(scores.begin(), scores.end(), std::int64_t{0});
}

}  // namespace

Outcome<Results> list_results(const Reading& at, const ListResults& query) {
  const auto* player = players::find_player(at.rows, query.player_id);
  if (!player) return not_found("player_id");
  auto entered = entries_of(at.rows, *player, query.before, query.limit + 1);
  Results page;
  if (cut_to_page(entered, query.limit)) page.next = entered.back()->tournament_id;
  for (const Entrant* entrant : entered) {
    if (entrant->entries.empty() && entrant->paid.is_zero()) continue;
    const auto& tournament = at.rows.get<Tournament>(entrant->tournament_id);
    Standings standings(at.rows, tournament);
    page.results.push_back({summary_of(at, tournament), view_of(at, standings, *entrant)});
  }
  return page;
}

Outcome<Results> list_my_results(const Reading& at, const ListMyResults& query) {
  return list_results(at, {query.player_id, query.before, query.limit}).map([](Results page) {
    for (Result& result : page.results) result.player.hitmen.clear();
    return page;
  });
}

Outcome<Regulars> list_regulars(const Reading& at, const ListRegulars& query) {
  if (!query.player_ids) return recent_players(at);
  Regulars named;
  for (const std::string_view text : split(*query.player_ids, ',')) {
    const auto id = id_cast<PlayerId>(parse_id(text).value_or(unknown_id));
    const auto* player = players::find_player(at.rows, id);
    if (!player) return not_found("player_ids");
    named.players.push_back(regular(at.rows, *player));
  }
  return named;
}

Outcome<SeasonStandings> show_season(const Reading& at, const ShowSeason& query) {
  const auto* season = at.rows.find<formats::Season>(query.season_id);
  if (!season) return not_found("season_id");

  SeasonStandings league{*season};
  std::map<PlayerId, Contender> contenders;
  for (const Listing* listed : at.rows.scan(under<Listing>(id_cast(season->id)), no_limit)) {
    const auto& tournament = at.rows.get<Tournament>(listed->tournament_id);
    if (tournament.status != Status::finished) continue;
    ++league.tournaments;
    add_results(at.rows, tournament, contenders);
  }

  for (const auto& [player, contender] : contenders) {
    SeasonRow& row = league.rows.emplace_back(contender.row);
    row.player_id = player;
    row.name = name_of_player(at.rows, player);
    row.points = sum_of_best(contender.scores, season->best_of);
  }
  std::ranges::stable_sort(league.rows, std::greater{}, &SeasonRow::points);
  for (SeasonRow& row : league.rows) {
    const auto first_equal =
        std::ranges::lower_bound(league.rows, row.points, std::greater{}, &SeasonRow::points);
    row.rank = first_equal - league.rows.begin() + 1;
  }
  return league;
}

}  // namespace baize::tournament
