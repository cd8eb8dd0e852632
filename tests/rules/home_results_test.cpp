#include <fmt/core.h>

#include "engine/rules/players/rules.h"
#include "projections/home/results.h"
#include "tests/support/home_game.h"

namespace baize::testing::home_results_test {
namespace {

using namespace home;

/// Such as "1 Ana 500 in 2".
Lines board(House& house, ShowLeaderboard query = {}) {
  Lines lines;
  for (const auto& row : house.see(show_leaderboard, query).standings) {
    lines.push_back(
        fmt::format("{} {} {} in {}", row.rank, house.open(row.name), row.net.minor(), row.games));
  }
  return lines;
}

}  // namespace

TEST_CASE("a game counts towards lifetime results from its end until it is reopened") {
  House house;
  HomeGame first(house);
  const auto ana = first.play("Ana", 500);
  const auto bo = first.play("Bo", -1000);
  first.play("Cy", 500);
  CHECK(board(house).empty());
  accepted(first.move_to(Status::ended));
  CHECK(board(house) == Lines{"1 Ana 500 in 1", "1 Cy 500 in 1", "3 Bo -1000 in 1"});
  CHECK(board(house, {.offset = 1, .limit = 1}) == Lines{"1 Cy 500 in 1"});

  house.at("2026-03-13T19:00:00Z");
  HomeGame second(house);
  second.play(ana, -2000);
  second.play(bo, 2000);
  accepted(second.move_to(Status::ended));
  CHECK(board(house) == Lines{"1 Bo 1000 in 2", "2 Cy 500 in 1", "3 Ana -1500 in 2"});
  const auto results = house.see(show_results, {ana});
  CHECK(results.wins == 1);
  CHECK(results.results[0].total == cents(500));
  CHECK(results.results[1].total == cents(-1500));
  CHECK(house.see(show_results, {ana, 1}).results[0].night == date("2026-03-13"));

  accepted(first.move_to(Status::open));
  CHECK(board(house) == Lines{"1 Bo 2000 in 1", "2 Ana -2000 in 1"});
  house.check_books();
}

TEST_CASE("a difference shared out after the end moves the results") {
  House house;
  HomeGame game(house);
  game.play("Ana", 300);
  game.play("Bo", -100);
  accepted(game.move_to(Status::ended));
  house.given(arrange_settlement, {.session_id = game.id, .sharing = Sharing::equally});
  CHECK(board(house) == Lines{"1 Ana 200 in 1", "2 Bo -200 in 1"});
}

TEST_CASE("merging a duplicate brings its results, and two seats in one game count as one") {
  House house;
  HomeGame game(house);
  const auto ana = game.play("Ana", 700);
  const auto again = game.play("Ana on her phone", -200);
  game.play("Bo", -500);
  accepted(game.move_to(Status::ended));
  HomeGame later(house);
  later.join(again);

  house.given(players::merge_players, {ana, again});
  CHECK(board(house) == Lines{"1 Ana 500 in 1", "2 Bo -500 in 1"});
  CHECK(house.see(show_results, {again}).player_id == ana);

  CHECK(verdict(house.when(add_player, {later.id, ana})) == "player_already_in_session");
  later.count(ana, 100);
  accepted(later.move_to(Status::ended));
  accepted(game.move_to(Status::open));
  CHECK(board(house) == Lines{"1 Ana 100 in 1"});
  house.check_books();
}

}  // namespace baize::testing::home_results_test
