#include <doctest/doctest.h>

#include <algorithm>
#include <csignal>
#include <numeric>
#include <random>
#include <thread>

#include "tests/outside_in/load.h"

namespace baize::testing::outside_in {

TEST_CASE("a server killed 200 times under load keeps every acknowledged command exactly once") {
  OpenHouse house;
  std::mt19937 chance(7);
  BuyIns all;
  for (std::int64_t round = 1; round <= 200; ++round) {
    CAPTURE(round);
    const auto start = house.position();
    Tally tally =
        signal_under_load(house, SIGKILL, 1 + static_cast<int>(chance() % 150), round * 100'000);
    REQUIRE(house.wait().status == 128 + SIGKILL);
    REQUIRE(std::ssize(tally.unanswered) == Tally::connections);
    if (round % 4 == 0) {
      const Process killed_as_it_starts(
          {"serve", "--data", house.data(), "--listen", "127.0.0.1:0"});
      std::this_thread::sleep_for(std::chrono::milliseconds(chance() % 80));
    }
    house.reopen();
    BuyIns expected = tally.acknowledged;
    REQUIRE(std::ranges::includes(recorded_buy_ins(house.owner, start), expected));

    Wire wire(house.owner.endpoint);
    const auto retry = [&](std::int64_t amount) {
      wire.send(buy_in_request(house, amount));
      return read_reply(wire).id();
    };
    for (const auto amount : tally.unanswered) expected[amount] = retry(amount);
    const auto& [last_amount, last_entry] = *tally.acknowledged.rbegin();
    REQUIRE(retry(last_amount) == last_entry);
    REQUIRE(recorded_buy_ins(house.owner, start) == expected);
    all.merge(expected);
  }

  const auto add = [](std::int64_t sum, const auto& entry) { return sum + entry.first; };
  CHECK(recorded_buy_ins(house.owner) == all);
  CHECK(house.chips_taken() == std::accumulate(all.begin(), all.end(), std::int64_t{0}, add));
  CHECK(house.run({"verify"}).status == 0);
  CHECK(house.run({"reconcile"}).status == 0);
}

}  // namespace baize::testing::outside_in
