#include "projections/formats/prizes.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <numeric>
#include <random>

#include "projections/formats/formats.h"
#include "projections/tournament/deals.h"
#include "tests/support/printing.h"

namespace baize::testing::prizes_test {
namespace {

using namespace formats;

std::string text_of(const std::vector<Rung>& ladder) {
  std::vector<std::string> words;
  words.reserve(ladder.size());
  for (const Rung& rung : ladder) {
    words.push_back(fmt::format("{}-{}:{}", rung.from_place, rung.to_place, rung.amount.minor()));
  }
  return fmt::format("{}", fmt::join(words, " "));
}

Bracket top_three(std::int64_t from = 1) {
  return {from, {{1, {500'000}}, {1, {300'000}}, {1, {200'000}}}};
}

TEST_CASE("a payout table goes by the size of the field, and rounds to its step") {
  Prizes prizes{{{1, {{1, {1'000'000}}}}, top_three(6)}};
  CHECK(text_of(ladder_of(prizes, 5, 5, cents(33333))) == "1-1:33333");
  CHECK(text_of(ladder_of(prizes, 6, 6, cents(33333))) == "1-1:16666 2-2:10000 3-3:6667");
  prizes.step = cents(500);
  CHECK(text_of(ladder_of(prizes, 6, 6, cents(33333))) == "1-1:16833 2-2:10000 3-3:6500");
  CHECK(text_of(ladder_of(prizes, 6, 6, cents(499))) == "1-1:499");
}

TEST_CASE("a payout table must add up, and never pay a lower place more") {
  CHECK(verdict(check(Prizes{{{1, {{1, {500'000}}, {1, {499'999}}}}}})) == "payouts_do_not_add_up");
  CHECK(verdict(check(Prizes{{{1, {{1, {400'000}}, {1, {600'000}}}}}})) == "payouts_out_of_order");
  CHECK(verdict(check(Prizes{{{1, {{1, {400'000}}, {2, {600'000}}}}}})) == "accepted");
  CHECK(verdict(check(Prizes{{top_three(6), top_three(6)}})) == "payouts_out_of_order");
}

TEST_CASE("any ladder falls, keeps to its step and sums to the pool") {
  std::mt19937_64 random(5);
  const auto up_to = [&](std::int64_t most) {
    return 1 + static_cast<std::int64_t>(random() % most);
  };
  const Bracket banded{1, {{2, {400'000}}, {3, {300'000}}, {7, {200'000}}, {11, {100'000}}}};
  for (int round = 0; round < 3000; ++round) {
    Prizes prizes{.step = cents(round % 3 == 0 ? 1 : up_to(1000))};
    if (round % 2 == 0) prizes.brackets = {banded};
    const std::int64_t players = up_to(round % 5 == 0 ? 20'000 : 40);
    const Money pool = cents(up_to(round % 7 == 0 ? Money::limit : 50'000));
    const auto ladder = ladder_of(prizes, players + up_to(5), players, pool);
    INFO(round, ": ", text_of(ladder));

    REQUIRE(prizes_for(ladder, 1, players) == pool);
    REQUIRE(ladder.back().to_place <= players);
    REQUIRE(ladder.back().amount.is_positive());
    for (std::size_t rung = 1; rung < ladder.size(); ++rung) {
      REQUIRE(ladder[rung].from_place == ladder[rung - 1].to_place + 1);
      REQUIRE(ladder[rung].amount <= ladder[rung - 1].amount);
      REQUIRE(ladder[rung].amount.minor() % prizes.step.minor() == 0);
    }
  }
}

TEST_CASE("the standard table pays 15% of the field, and its last place more than the buy-in") {
  for (const std::int64_t field : {20, 200, 10'000}) {
    const auto ladder = ladder_of({}, field, field, cents(field * 10'000));
    CHECK(ladder.back().to_place == field * 15 / 100);
    CHECK(ladder.back().amount > cents(10'000));
  }
}

TEST_CASE("points are the sum of their terms") {
  const Points points{2, {50, 30}, 1, 5, 10};
  CHECK(points_for(points, 1, 100, 3) == 2 + 50 + 99 + 15 + 100);
  // 10 times the root of 100/3 is 57.7.
  CHECK(points_for(points, 3, 100, 0) == 2 + 97 + 58);
}

TEST_CASE("ICM agrees with summing over every order of finishing") {
  std::mt19937_64 random(9);
  for (int round = 0; round < 60; ++round) {
    std::vector<std::int64_t> stacks(2 + random() % 5);
    for (auto& stack : stacks) stack = 1 + static_cast<std::int64_t>(random() % 100'000);
    std::vector<Money> prizes(1 + random() % stacks.size());
    for (auto& prize : prizes) prize = cents(1 + static_cast<std::int64_t>(random() % 100'000'000));

    std::vector<long double> expected(stacks.size());
    std::vector<std::size_t> order(stacks.size());
    std::iota(order.begin(), order.end(), 0);
    for (bool more = true; more; more = std::ranges::next_permutation(order).found) {
      long double chance = 1;
      auto left = std::accumulate(stacks.begin(), stacks.end(), 0.0L);
      for (const std::size_t player : order) {
        chance *= stacks[player] / left;
        left -= stacks[player];
      }
      for (std::size_t place = 0; place < prizes.size(); ++place) {
        expected[order[place]] += chance * prizes[place].minor();
      }
    }

    const auto amounts = tournament::icm(stacks, prizes);
    REQUIRE(std::accumulate(amounts.begin(), amounts.end(), Money{}) ==
            std::accumulate(prizes.begin(), prizes.end(), Money{}));
    for (std::size_t player = 0; player < stacks.size(); ++player) {
      REQUIRE(std::abs(amounts[player].minor() - expected[player]) < 1);
    }
  }
}

TEST_CASE("ICM is exact for 20 players and the largest pool") {
  std::vector<std::int64_t> stacks(20, 1'000'000'000'000);
  std::vector<Money> prizes;
  for (std::int64_t place = 20; place > 0; --place) prizes.push_back(cents(place * 40'000'000'000));
  prizes.front() += cents(3);
  const auto amounts = tournament::icm(stacks, prizes);
  CHECK(amounts[2] == cents(420'000'000'001));
  CHECK(amounts[3] == cents(420'000'000'000));

  // With one prize, each share is its part of the chips.
  std::iota(stacks.begin(), stacks.end(), 1);
  CHECK(tournament::icm(stacks, std::vector{cents(2'100'000'000'000)})[6] == cents(70'000'000'000));
}

}  // namespace
}  // namespace baize::testing::prizes_test
