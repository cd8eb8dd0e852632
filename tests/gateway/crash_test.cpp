#include <doctest/doctest.h>

#include <algorithm>
#include <atomic>
#include <csignal>
#include <future>
#include <map>
#include <numeric>

#include "tests/outside_in/house.h"

namespace baize::testing::outside_in {
namespace {

constexpr std::int64_t connections = 16;

/// Every buy-in has an amount of its own, which is also its key, so the log shows which are there.
struct Tally {
  /// The entry's id, by amount.
  std::map<std::int64_t, std::string> acknowledged;
  std::vector<std::int64_t> unanswered;
};

std::string buy_in_request(const OpenHouse& house, std::int64_t amount) {
  return house.owner.keyed(std::to_string(amount))
      .request("POST", house.game.buy_ins, house.game.buy_in(amount));
}

/// Sends buy-ins on every connection, and the signal once `enough` have been acknowledged.
Tally signal_under_load(const OpenHouse& house, int signal, int enough, std::int64_t first_amount) {
  std::atomic<std::int64_t> next_amount = first_amount;
  std::atomic<int> answered = 0;
  const auto press = [&](Wire wire) {
    Tally own;
    for (int sent = 0; sent < 5000; ++sent) {
      const std::int64_t amount = next_amount++;
      try {
        wire.send(buy_in_request(house, amount));
        own.acknowledged.emplace(amount, read_reply(wire).id());
      } catch (const HungUp&) {
        own.unanswered.push_back(amount);
        break;
      }
      if (++answered == enough) house.signal(signal);
    }
    return own;
  };

  std::vector<Wire> wires;
  while (std::ssize(wires) < connections) wires.emplace_back(house.owner.endpoint);
  std::vector<std::future<Tally>> clients;
  for (Wire& wire : wires)
    clients.push_back(std::async(std::launch::async, press, std::move(wire)));
  Tally all;
  for (auto& client : clients) {
    Tally own = client.get();
    all.acknowledged.merge(own.acknowledged);
    std::ranges::copy(own.unanswered, std::back_inserter(all.unanswered));
  }
  return all;
}

std::map<std::int64_t, std::string> recorded_buy_ins(const Client& client) {
  std::map<std::int64_t, std::string> entries;
  for (Json after = Json::parse("0"); !after.is_null();) {
    const Json page = client.get("/api/v1/events?kind=home.bought_in&after=" + after.json()).data();
    for (const Json& event : page["events"].each("data").items()) {
      const auto amount = event["amount"].number();
      if (!entries.emplace(amount, event["entry_id"].text()).second) FAIL("twice: ", amount);
    }
    after = page["next"];
  }
  return entries;
}

TEST_CASE("a server killed under load keeps every acknowledged command exactly once") {
  OpenHouse house;
  std::map<std::int64_t, std::string> expected;
  for (const int enough : {1, 37, 150, 400}) {
    CAPTURE(enough);
    Tally tally = signal_under_load(house, SIGKILL, enough, enough * 100'000);
    REQUIRE(house.wait().status == 128 + SIGKILL);
    REQUIRE(std::ssize(tally.unanswered) == connections);
    house.serve();
    house.owner = house.rejoin(house.owner);
    expected.insert(tally.acknowledged.begin(), tally.acknowledged.end());
    CHECK(std::ranges::includes(recorded_buy_ins(house.owner), expected));

    Wire wire(house.owner.endpoint);
    const auto retry = [&](std::int64_t amount) {
      wire.send(buy_in_request(house, amount));
      return read_reply(wire).id();
    };
    for (const auto amount : tally.unanswered) expected[amount] = retry(amount);
    const auto& [last_amount, last_entry] = *tally.acknowledged.rbegin();
    CHECK(retry(last_amount) == last_entry);
    CHECK(recorded_buy_ins(house.owner) == expected);
  }

  const auto add = [](std::int64_t sum, const auto& entry) { return sum + entry.first; };
  CHECK(house.chips_taken() ==
        std::accumulate(expected.begin(), expected.end(), std::int64_t{0}, add));
  CHECK(house.run({"verify"}).status == 0);
  CHECK(house.run({"reconcile"}).status == 0);
}

TEST_CASE("after a failed write the server reopens by itself, and a retry by key counts once") {
  const OpenHouse house;
  const std::string batch = batch_of(Words(2000, house.game.batched_buy_in(1)));
  const auto send_batch = [&] { return house.owner.keyed("k").post("/api/v1/batch", batch); };
  house.limit_files_to(100'000);
  CHECK(send_batch().outcome() == "503 outcome_unknown");

  house.limit_files_to(std::nullopt);
  wait_until("the server is back", [&] {
    try {
      return house.stranger().get("/api/health").status == 200;
    } catch (const HungUp&) {
      return false;
    }
  });
  CHECK(send_batch().outcome() == "ok");
  CHECK(send_batch().outcome() == "ok");
  CHECK(house.chips_taken() == 2000);
  CHECK(house.run({"verify"}).status == 0);
}

TEST_CASE("SIGTERM under load answers everything that it records, and exits 0") {
  OpenHouse house;
  const Tally tally = signal_under_load(house, SIGTERM, 200, 1);
  CHECK(house.wait().status == 0);

  house.serve();
  CHECK(tally.acknowledged.size() >= 200);
  CHECK(recorded_buy_ins(house.rejoin(house.owner)) == tally.acknowledged);
}

TEST_CASE("SIGTERM does not wait a minute for a body that never comes") {
  OpenHouse house;
  Wire stalled(house.owner.endpoint);
  stalled.send(house.owner.with("Expect", "100-continue")
                   .with("Content-Length", "50")
                   .request("POST", house.game.buy_ins));
  REQUIRE(read_reply(stalled).status == 100);

  house.signal(SIGTERM);
  CHECK(stalled.take_rest() == "");
  CHECK(house.wait().status == 0);
}

}  // namespace
}  // namespace baize::testing::outside_in
