#include "projections/home/results.h"

#include <algorithm>

#include "projections/home/figures.h"
#include "projections/home/games.h"
#include "projections/players/players.h"

namespace baize::home {
namespace {

/// Counts a result into its player's standing, or with a sign of -1 out of it.
void count(Rows& rows, const Result& result, int sign) {
  auto& standing = rows.edit_or_add(Standing{result.player_id});
  if (standing.games > 0) rows.erase<Rank>(-standing.net, standing.player_id);
  standing.games += sign;
  standing.wins += result.net.is_positive() ? sign : 0;
  standing.buy_ins += sign > 0 ? result.buy_ins : -result.buy_ins;
  standing.net += sign > 0 ? result.net : -result.net;
  if (standing.games > 0) rows.put(Rank{-standing.net, standing.player_id});
}

void withdraw(Rows& rows, const Result& result) {
  count(rows, result, -1);
  rows.erase<Result>(result.player_id, result.started_at, result.session_id);
}

/// Two seats that turn out to be one person make one result.
void add(Rows& rows, Result result) {
  if (const auto* other =
          rows.find<Result>(result.player_id, result.started_at, result.session_id)) {
    result.buy_ins += other->buy_ins;
    result.net += other->net;
    withdraw(rows, *other);
  }
  count(rows, rows.put(result), 1);
}

}  // namespace

void restate_results(Rows& rows, const Game& game) {
  const auto seats = seats_of(rows, game.id);
  const auto person = [&](const Seat* seat) {
    return players::get_player(rows, seat->player_id).id;
  };
  for (const Seat* seat : seats) {
    const auto* counted = rows.find<Result>(person(seat), game.started_at, game.id);
    if (counted) withdraw(rows, *counted);
  }
  if (game.status == Status::open) return;
  for (const Seat* seat : seats) {
    add(rows, {person(seat), game.started_at, game.id, seat->buy_ins, winnings(*seat)});
  }
}

void reduce(Rows& rows, const Stamp&, const ResultsMerged& event) {
  for (const Result* result : rows.scan(under<Result>(event.duplicate_id), no_limit)) {
    Result moved = *result;
    moved.player_id = event.player_id;
    withdraw(rows, *result);
    add(rows, moved);
  }
}

Outcome<Leaderboard> show_leaderboard(const Reading& at, const ShowLeaderboard& query) {
  const std::int64_t first = query.offset.value_or(0);
  auto ranks = at.rows.scan(under<Rank>(), first + query.limit + 1);

  Leaderboard board;
  if (cut_to_page(ranks, first + query.limit)) board.next = first + query.limit;
  for (std::int64_t place = first; place < std::ssize(ranks); ++place) {
    const auto& standing = at.rows.get<Standing>(ranks[place]->player_id);
    const auto ahead = std::ranges::lower_bound(ranks, ranks[place]->lost, {}, &Rank::lost);
    board.standings.push_back({.rank = ahead - ranks.begin() + 1,
                               .player_id = standing.player_id,
                               .name = players::get_player(at.rows, standing.player_id).name,
                               .games = standing.games,
                               .wins = standing.wins,
                               .buy_ins = standing.buy_ins,
                               .net = standing.net});
  }
  return board;
}

Outcome<Results> show_results(const Reading& at, const ShowResults& query) {
  const auto* player = players::find_player(at.rows, query.player_id);
  if (!player) return not_found("player_id");
  const auto* found = at.rows.find<Standing>(player->id);
  const Standing standing = found ? *found : Standing{};

  Results view{.player_id = player->id,
               .name = player->name,
               .games = standing.games,
               .wins = standing.wins,
               .buy_ins = standing.buy_ins,
               .net = standing.net};
  Money total = standing.net;
  for (const Result* result : at.rows.scan(under<Result>(player->id).reversed(), query.limit)) {
    const auto& game = at.rows.get<Game>(result->session_id);
    view.results.push_back({game.id, game.name, game.night, result->buy_ins, result->net, total});
    total -= result->net;
  }
  std::ranges::reverse(view.results);
  return view;
}

}  // namespace baize::home
