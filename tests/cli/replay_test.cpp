#include <doctest/doctest.h>

#include "tests/cli/either_way.h"
#include "tests/cli/ledgers.h"

namespace baize::testing::outside_in {
namespace {

TEST_CASE("replay --day tells the night, past midnight too, and then its balances") {
  House house;
  either_way(house);
  import_ledger(house, friday_ledger());
  const std::string story = house.ask({"replay", "--day", "2024-03-01"});

  CHECK(story.starts_with("The night of 2024-03-01\n       3  20:00  The game PokerNow"));
  CHECK(contains(story, "11  20:05  Bo bought in for 50.00\n"));
  CHECK(contains(story, "12  01:00  Ana cashed out 80.00 in chips, for a payout of 30.00\n"));
  CHECK(contains(story, "Closing balances at position 15"));
  CHECK(house.ask({"replay", "--day", "2024-03-02"}) == "Nothing happened.");

  const Json told = house.run({"replay", "--day", "2024-03-01", "--json"}).json();
  CHECK(told["events"].size() == 13);
  CHECK(told["accounts"].each("balance").json() == "[-3000,3000,0]");
}

TEST_CASE("yesterday is the business day before the venue's today") {
  const OpenHouse house({"--manual-clock"});
  const auto buy_in_at = [&](const std::string& time, std::int64_t amount) {
    house.owner.with("Baize-Time", time).post(house.game.buy_ins, house.game.buy_in(amount));
  };
  buy_in_at("2026-07-04T04:59:00Z", 100);
  buy_in_at("2026-07-04T05:00:00Z", 20);

  const std::string yesterday = house.ask({"replay", "--day", "yesterday"});
  CHECK(yesterday == house.ask({"replay", "--day", "2026-07-03"}));
  CHECK(contains(yesterday, "05:59  Ana bought in for 1.00  [owner]"));
  CHECK(!contains(yesterday, "0.20"));
  CHECK(contains(house.ask({"replay", "--day", "today"}), "06:00  Ana bought in for 0.20"));
}

TEST_CASE("a range takes in both its ends, spans pages, and never stops inside a commit") {
  const OpenHouse house;
  const auto buy_in = [&] { return house.owner.post(house.game.buy_ins, house.game.buy_in(1)); };
  const auto first = buy_in().position();
  buy_in();
  house.owner.post("/api/v1/batch", batch_of(Words(1100, house.game.batched_buy_in(1))));
  buy_in();
  const auto told = [&](std::int64_t from, std::int64_t until) {
    return house
        .run({"replay", "--from", std::to_string(from), "--until", std::to_string(until), "--json"})
        .json();
  };

  CHECK(told(first, first + 1)["events"].size() == 2);
  const Json through_batch = told(first, first + 2);
  CHECK(through_batch["events"].size() == 1102);
  CHECK(through_batch["accounts"].each("balance").json() == "[1102,-1102]");
  CHECK(told(9000, 9001)["events"].size() == 0);
}

}  // namespace
}  // namespace baize::testing::outside_in
