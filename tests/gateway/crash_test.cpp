#include <doctest/doctest.h>

#include <csignal>

#include "tests/outside_in/load.h"

namespace baize::testing::outside_in {
namespace {

TEST_CASE("after a failed write the server reopens by itself, and a retry by key counts once") {
  const OpenHouse house;
  const std::string batch = batch_of(Words(2000, house.game.batched_buy_in(1)));
  const auto send_batch = [&] { return house.owner.keyed("k").post("/api/v1/batch", batch); };
  house.server().limit_files_to(100'000);
  CHECK(send_batch().outcome() == "503 outcome_unknown");

  house.server().limit_files_to(std::nullopt);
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
