#include <doctest/doctest.h>

#include "tests/outside_in/house.h"

namespace baize::testing::outside_in {
namespace {

TEST_CASE("a command answers with what it made, and with its position") {
  const OpenHouse house;
  const auto before = house.position();
  const Reply reply = house.owner.post(house.game.buy_ins, house.game.buy_in(5000));

  CHECK(reply.body.starts_with(R"({"success":true,"data":{)"));
  CHECK(reply.headers.at("content-type") == "application/json");
  CHECK(reply.data()["amount"] == 5000);
  CHECK(reply.position() == before + 1);
  CHECK(house.owner.get(house.game.path).position() == before + 1);
  CHECK(house.stranger().get(house.game.path).position() == before + 1);
}

TEST_CASE("an invalid request names its field and its limit, and records nothing") {
  const OpenHouse house;
  const auto before = house.position();
  const auto buy_in = [&](const std::string& rest) {
    const std::string body = R"({"player_id":")" + house.game.ana + '"' + rest + "}";
    return house.owner.post(house.game.buy_ins, body).outcome();
  };
  const std::string invalid = "400 invalid_request field=";

  CHECK(buy_in("") == invalid + "amount cause=missing");
  CHECK(buy_in(R"(,"amount":0)") == invalid + "amount cause=too_small limit=1");
  CHECK(buy_in(R"(,"amount":10000000000001)") ==
        invalid + "amount cause=too_large limit=10000000000000");
  CHECK(buy_in(R"(,"amount":"5")") == invalid + "amount cause=not_a_number");
  CHECK(buy_in(R"(,"amount":5,"amount":5)") == invalid + "amount cause=duplicate_field");
  CHECK(buy_in(R"(,"amount":5,"tip":1)") == invalid + "tip cause=unknown_field");
  CHECK(buy_in(R"(,"amount":5,)") == invalid + "body cause=not_json");
  CHECK(house.owner.get("/api/sessions?limit=101").outcome() ==
        invalid + "limit cause=too_large limit=100");
  CHECK(house.owner.get("/api/sessions?limit=1&limit=2").outcome() ==
        invalid + "limit cause=duplicate_field");
  CHECK(house.owner.get("/api/sessions?limit=%zz").outcome() == invalid + "query cause=bad_text");
  CHECK(house.position() == before);
}

TEST_CASE("a refusal is JSON even when what it quotes is not UTF-8") {
  const OpenHouse house;
  CHECK(house.owner.get("/api/sessions?%ff%00=1").outcome() ==
        "400 invalid_request field=\ufffd\ufffd cause=unknown_field");
  CHECK(house.owner.get("/api/v1/players?q=%ff").outcome() ==
        "400 invalid_request field=q cause=bad_text");
  CHECK(house.owner.post("/api/sessions", "{\"\xff\":1}").outcome().starts_with("400"));
}

TEST_CASE("a dry run answers as the command would, and leaves no trace, not even its key") {
  const OpenHouse house;
  const auto before = house.position();
  const Client keyed = house.owner.keyed("k");
  const std::string dry = house.game.buy_ins + "?dry_run=true";

  CHECK(keyed.post(dry, house.game.buy_in(500)).data()["amount"] == 500);
  CHECK(keyed.post(house.game.path + "/players?dry_run=true", R"({"name":"Ana"})").status == 409);
  CHECK(keyed.post(house.game.buy_ins + "?dry_run=1", house.game.buy_in(500)).outcome() ==
        "400 invalid_request field=dry_run cause=not_allowed");
  CHECK(keyed.post("/api/v1/tokens?dry_run=true", R"({"role":"owner"})").outcome() ==
        "400 invalid_request field=dry_run cause=unknown_field");
  CHECK(house.position() == before);

  CHECK(keyed.post(house.game.buy_ins, house.game.buy_in(700)).outcome() == "ok");
  CHECK(house.chips_taken() == 700);
}

TEST_CASE("Baize-Time moves a manual clock forward, and as_of reads at a position or a time") {
  const OpenHouse house({"--manual-clock"});
  const auto buy_in_at = [&](const std::string& time, std::int64_t amount) {
    return house.owner.with("Baize-Time", time).post(house.game.buy_ins, house.game.buy_in(amount));
  };
  const auto as_of = [&](const std::string& moment) {
    return house.owner.get(house.game.path + "?as_of=" + moment);
  };
  CHECK(house.owner.get(house.game.path).data()["started_at"] == "1970-01-01T00:00:00Z");
  const auto first = buy_in_at("2026-03-06T20:00:00Z", 100).position();
  buy_in_at("2026-03-06T22:00:00Z", 20);

  CHECK(as_of(std::to_string(first)).data()["chips_taken"] == 100);
  CHECK(as_of(std::to_string(first)).position() == first);
  CHECK(as_of("2026-03-06T19:59:59Z").data()["chips_taken"] == 0);
  CHECK(as_of("2026-03-06T22:59:59+01:00").data()["chips_taken"] == 100);
  CHECK(as_of("2026-03-06T22:00:00Z").data()["chips_taken"] == 120);
  CHECK(as_of("2").outcome() == "404 not_found field=session_id");
  CHECK(as_of("teatime").outcome() == "400 invalid_request field=as_of cause=not_a_time");
  CHECK(buy_in_at("soon", 1).outcome() == "400 invalid_request field=Baize-Time cause=not_a_time");

  house.stranger().with("Baize-Time", "2030-01-01T00:00:00Z").get("/api/health");
  CHECK(buy_in_at("2026-01-01T00:00:00Z", 3).data()["at"] == "2026-03-06T22:00:00Z");
}

TEST_CASE("a store on the real clock refuses Baize-Time") {
  const OpenHouse house;
  CHECK(house.owner.with("Baize-Time", "2030-01-01T00:00:00Z").get(house.game.path).outcome() ==
        "400 invalid_request field=Baize-Time cause=not_allowed");
}

TEST_CASE("Baize-Venue picks the venue, and staff limited to one reach no other") {
  const OpenHouse house;
  const Client& owner = house.owner;
  const auto first = owner.get("/api/v1/organisation").data()["venues"][0]["id"].text();
  const auto porto =
      owner.post("/api/v1/venues", R"({"name":"Porto","code":"OPO","zone":"Europe/Lisbon"})").id();
  const Client local = house.as("manager", {"--venue", "OPO"});
  const Game theirs(local);

  CHECK(owner.get(theirs.path).outcome() == "404 not_found field=session_id");
  CHECK(owner.with("Baize-Venue", porto).get(theirs.path).outcome() == "ok");
  CHECK(owner.with("Baize-Venue", "x").get(theirs.path).outcome() ==
        "404 not_found field=Baize-Venue");
  CHECK(local.with("Baize-Venue", first).get(house.game.path).outcome() ==
        "403 forbidden field=Baize-Venue");
  CHECK(local.get(house.game.path).status == 404);
  CHECK(local.post(house.game.buy_ins, house.game.buy_in(5)).status == 404);
  CHECK(local.post("/api/v1/batch", batch_of({house.game.batched_buy_in(5)})).status == 404);
  CHECK(local.post("/api/v1/shared-links", R"({"subject_id":")" + house.game.id + "\"}").status ==
        404);
  const Json started = local.get("/api/v1/events?kind=home.game_started").data()["events"];
  CHECK(started.each("venue_id").json() == "[\"" + porto + "\"]");
}

}  // namespace
}  // namespace baize::testing::outside_in
