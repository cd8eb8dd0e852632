#include <doctest/doctest.h>

#include "tests/outside_in/house.h"

namespace baize::testing::outside_in {
namespace {

TEST_CASE("a key in the header or the body gets the first reply again, however it is spelled") {
  const OpenHouse house;
  const Game& game = house.game;
  const Reply first = house.owner.keyed("k").post(game.buy_ins, game.buy_in(500));
  const std::string in_body =
      R"({ "amount": 500, "client_request_uuid": "k", "player_id": ")" + game.ana + "\" }";

  CHECK(house.owner.keyed("k").post(game.buy_ins, game.buy_in(500)).body == first.body);
  CHECK(house.owner.post(game.buy_ins, in_body).body == first.body);
  CHECK(house.owner.keyed("other").post(game.buy_ins, in_body).outcome() ==
        "400 invalid_request field=client_request_uuid cause=duplicate_field");
  CHECK(house.chips_taken() == 500);
}

TEST_CASE("another request under a used key is a conflict") {
  const OpenHouse house;
  const Client keyed = house.owner.keyed("k");
  keyed.post(house.game.buy_ins, house.game.buy_in(500));

  CHECK(keyed.post(house.game.buy_ins, house.game.buy_in(501)).outcome() ==
        "409 idempotency_conflict");
  CHECK(keyed.post("/api/sessions").outcome() == "409 idempotency_conflict");
  CHECK(house.chips_taken() == 500);
}

TEST_CASE("a key is from 1 to 200 bytes, and a malformed request does not use one up") {
  const OpenHouse house;
  const auto buy_in = [&](std::size_t key_size, std::int64_t amount) {
    const Client keyed = house.owner.keyed(std::string(key_size, 'k'));
    return keyed.post(house.game.buy_ins, house.game.buy_in(amount)).outcome();
  };
  CHECK(buy_in(0, 5) == "400 invalid_request field=Idempotency-Key cause=too_short limit=1");
  CHECK(buy_in(201, 5) == "400 invalid_request field=Idempotency-Key cause=too_long limit=200");
  CHECK(buy_in(200, 0) == "400 invalid_request field=amount cause=too_small limit=1");
  CHECK(buy_in(200, 5) == "ok");
}

TEST_CASE("tokens of one name share their keys, and tokens of another do not") {
  const OpenHouse house;
  const auto buy_in_as = [&](const std::string& name) {
    const Client till = house.as("operator", {"--name", name});
    return till.keyed("k").post(house.game.buy_ins, house.game.buy_in(500)).id();
  };
  const std::string first = buy_in_as("till");
  CHECK(buy_in_as("till") == first);
  CHECK(buy_in_as("bar") != first);
  CHECK(house.chips_taken() == 1000);
}

TEST_CASE("a reply and a rule's refusal both outlast a restart and a rebuild") {
  OpenHouse house;
  const Game& game = house.game;
  const auto buy_in = [&](const std::string& key) {
    return house.owner.keyed(key).post(game.buy_ins, game.buy_in(500));
  };
  const Reply taken = buy_in("taken");
  house.owner.post(game.path + "/cash-outs", R"({"chips":0,"player_id":")" + game.ana + "\"}");
  const Reply refused = buy_in("refused");
  REQUIRE(refused.outcome().starts_with("409 player_cashed_out"));
  REQUIRE(house.owner.send("DELETE", game.path + "/cash-outs/" + game.ana).outcome() == "ok");

  SUBCASE("at once") {}
  SUBCASE("after a restart") { house.restart(); }
  SUBCASE("after a rebuild") { house.ask({"rebuild"}); }
  CHECK(buy_in("taken").body == taken.body);
  CHECK(buy_in("refused").body == refused.body);
  CHECK(house.chips_taken() == 500);
}

TEST_CASE("one key sent on 20 connections at once makes one buy-in") {
  const OpenHouse house;
  std::vector<Wire> wires;
  while (wires.size() < 20) wires.emplace_back(house.owner.endpoint);
  for (Wire& wire : wires)
    wire.send(house.owner.keyed("k").request("POST", house.game.buy_ins, house.game.buy_in(500)));

  for (Wire& wire : wires) CHECK(read_reply(wire).data()["amount"] == 500);
  CHECK(house.chips_taken() == 500);
}

}  // namespace
}  // namespace baize::testing::outside_in
