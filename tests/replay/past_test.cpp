#include <map>
#include <random>

#include "projections/home/results.h"
#include "replay/balances.h"
#include "tests/support/home_game.h"

namespace baize::testing::past_test {

using namespace home;

TEST_CASE("any past position reads as it did live, across snapshots and after a rebuild") {
  House house({.span = 7});
  HomeGame game(house);
  const std::vector players{game.join("Ana"), game.join("Bo"), game.join("Cy")};
  const auto everything = [&](std::optional<Moment> as_of) {
    return to_json(game.view(as_of)) + to_json(house.see(show_leaderboard, {}, as_of)) +
           to_json(house.see(list_games, {}, as_of)) + to_json(house.see(list_balances, {}, as_of));
  };

  std::mt19937 random(1);
  std::map<Position, std::string> seen;
  for (int round = 0; round < 12; ++round) {
    const auto note = [&] { seen[house.position()] = everything({}); };
    for (const PlayerId player : players) {
      const auto entry = game.buy(player, 1 + static_cast<std::int64_t>(random() % 100));
      note();
      if (random() % 2 == 0) house.given(void_buy_in, {game.id, entry});
      game.count(player, static_cast<std::int64_t>(random() % 300));
    }
    for (const Status status : {Status::ended, Status::archived, Status::ended, Status::open}) {
      accepted(game.move_to(status));
      note();
    }
    for (const PlayerId player : players) house.given(undo_cash_out, {game.id, player});
  }

  for (const bool rebuilt : {false, true}) {
    house.options = {.rebuild = rebuilt, .span = 40};
    house.start();
    for (const auto& [position, live] : seen) REQUIRE(everything(position) == live);
  }
}

TEST_CASE("a past time is the last commit recorded by then") {
  House house;
  HomeGame game(house);
  const auto ana = game.join("Ana");
  for (const char* time : {"2026-03-06T20:00:00Z", "2026-03-06T21:00:00Z"}) {
    house.at(time);
    game.buy(ana, 100);
  }
  CHECK(game.view(instant("2026-03-06T19:59:59.999999Z")).chips_taken == cents(0));
  CHECK(game.view(instant("2026-03-06T20:00:00Z")).chips_taken == cents(100));
  CHECK(game.view(instant("2030-01-01T00:00:00Z")).chips_taken == cents(200));
  CHECK(verdict(house.ask(show_game, {game.id}, instant("2026-03-06T18:00:00Z"))) == "not_found");
  CHECK(verdict(house.ask(list_games, {}, Position{0})) == "not_found");
  CHECK(house.ask(list_games, {}, house.position() + 1).error().details.limit == house.position());
}

TEST_CASE("the journal is listed a page at a time, and sums to zero") {
  House house;
  HomeGame game(house);
  game.play("Ana", 300);
  game.play("Bo", -100);
  const auto first = house.see(list_balances, {.limit = 2});
  const auto second = house.see(list_balances, {first.next, 2});
  CHECK(first.accounts[0].label == "Ana");
  CHECK(first.accounts[0].balance == cents(-300));
  CHECK(first.accounts[1].balance == cents(100));
  CHECK(second.accounts == std::vector<audit::AccountBalance>{
                               {"home:tables:" + to_text(game.id), "Friday", "EUR", cents(200)}});
  CHECK_FALSE(second.next);
}

}  // namespace baize::testing::past_test
