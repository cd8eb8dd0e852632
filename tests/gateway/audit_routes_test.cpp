#include <doctest/doctest.h>

#include "tests/outside_in/house.h"

namespace baize::testing::outside_in {
namespace {

TEST_CASE("events are paged either way, and filtered by time, kind, actor and thing") {
  const OpenHouse house({"--manual-clock"});
  const Client till = house.as("operator");
  const Game other(house.owner);
  const auto buy_in = [](const Client& client, const Game& game, int amount, const char* time) {
    client.with("Baize-Time", time).post(game.buy_ins, game.buy_in(amount));
  };
  buy_in(house.owner, house.game, 1, "2026-03-06T20:00:00Z");
  buy_in(till, house.game, 2, "2026-03-06T23:00:00Z");
  buy_in(house.owner, other, 3, "2026-03-07T05:59:59Z");
  buy_in(till, other, 4, "2026-03-07T06:00:00Z");
  const auto page = [&](const std::string& query) {
    return house.owner.get("/api/v1/events?kind=home.bought_in&" + query).data();
  };
  const auto amounts = [&](const std::string& query) {
    return page(query)["events"].each("data").each("amount").json();
  };

  CHECK(amounts("limit=3") == "[1,2,3]");
  CHECK(amounts("after=" + page("limit=3")["next"].json()) == "[4]");
  CHECK(page("limit=5")["next"].is_null());
  CHECK(amounts("order=newest&limit=3") == "[4,3,2]");
  CHECK(amounts("order=newest&before=" + page("order=newest&limit=3")["next"].json()) == "[1]");
  CHECK(amounts("day=2026-03-06") == "[1,2,3]");
  CHECK(amounts("from=2026-03-06T23:00:00Z&to=2026-03-07T05:59:59Z") == "[2,3]");
  CHECK(amounts("actor_id=" + till.get("/api/auth/me").id()) == "[2,4]");
  CHECK(amounts("actor_id=none") == "[]");
  CHECK(amounts("venue_id=" + other.id) == "[]");
  CHECK(amounts("about=" + other.id) == "[3,4]");
  CHECK(amounts("about=" + other.ana + "&day=2026-03-07") == "[4]");
  CHECK(amounts("after=9007199254740991") == "[]");
  CHECK(amounts("before=0") == "[]");
  CHECK(page("limit=1")["events"][0]["text"] == "Ana bought in for 0.01");
  CHECK(house.owner.get("/api/v1/events?kind=none").outcome() ==
        "400 invalid_request field=kind cause=not_allowed");
}

TEST_CASE("the journal is paged, and its balances sum to zero") {
  const OpenHouse house;
  const Game other(house.owner);
  house.owner.post(house.game.buy_ins, house.game.buy_in(500));
  house.owner.post(other.buy_ins, other.buy_in(70));

  const Json first = house.owner.get("/api/v1/journal/balances?limit=3").data();
  const Json rest =
      house.owner.get("/api/v1/journal/balances?after=" + first["next"].text()).data();
  CHECK(first["accounts"].each("balance").json() == "[500,70,-500]");
  CHECK(first["accounts"][0]["name"] == "home:players:" + house.game.ana);
  CHECK(first["accounts"][0]["currency"] == "EUR");
  CHECK(rest["accounts"].each("balance").json() == "[-70]");
  CHECK(rest["next"].is_null());
}

TEST_CASE("an auditor may verify, but only support or an owner may replace rows") {
  const OpenHouse house;
  const Client auditor = house.as("auditor");
  CHECK(auditor.post("/api/v1/runs", R"({"tool":"rebuild"})").outcome() == "403 forbidden");
  CHECK(auditor.post("/api/v1/runs", R"({"tool":"reconcile","apply":true})").status == 403);

  const Json started = auditor.post("/api/v1/runs", R"({"tool":"verify"})").data();
  const auto run = [&] { return auditor.get("/api/v1/runs/" + started["run"].json()).data(); };
  wait_until("the run ends", [&] { return run()["state"] != "running"; });
  CHECK(run()["state"] == "passed");
  CHECK(run()["report"]["events"] == house.position());
  CHECK(house.as("support").post("/api/v1/runs", R"({"tool":"rebuild"})").outcome() == "ok");
}

}  // namespace
}  // namespace baize::testing::outside_in
