#include <doctest/doctest.h>

#include "tests/outside_in/house.h"

namespace baize::testing::outside_in {
namespace {

Reply run_batch(const Client& client, const Words& commands) {
  return client.post("/api/v1/batch", batch_of(commands));
}

TEST_CASE("a batch takes 10,000 commands, and not 10,001") {
  const OpenHouse house;
  CHECK(run_batch(house.owner, Words(10'001, house.game.batched_buy_in(1))).outcome() ==
        "400 invalid_request field=commands cause=too_long limit=10000");
  CHECK(run_batch(house.owner, {}).outcome() ==
        "400 invalid_request field=commands cause=too_short limit=1");

  const Reply reply = run_batch(house.owner, Words(10'000, house.game.batched_buy_in(2)));
  CHECK(reply.data()["results"].size() == 10'000);
  CHECK(house.chips_taken() == 20'000);
}

TEST_CASE("one bad command undoes its batch, and is named by its index") {
  const OpenHouse house;
  const Client dealer = house.as("operator");
  const auto before = house.position();
  const auto third_is = [&](const std::string& command) {
    const std::string sound = house.game.batched_buy_in(5);
    return run_batch(dealer, {sound, sound, command}).outcome();
  };

  CHECK(third_is(house.game.batched_buy_in(0)) ==
        "400 invalid_request field=amount cause=too_small limit=1 index=2");
  CHECK(third_is(R"({"method":"PATCH","path":"/api/sessions/none"})") ==
        "404 not_found field=session_id index=2");
  CHECK(third_is(R"({"method":"POST","path":"/api/none"})") == "404 not_found field=path index=2");
  CHECK(third_is(R"({"method":"PUT","path":"/api/v1/venue"})") == "403 forbidden index=2");
  CHECK(third_is(R"({"method":"POST","path":"/api/sessions?dry_run=true"})") ==
        "400 invalid_request field=dry_run cause=unknown_field index=2");
  for (const std::string path : {"/api/v1/batch", "/api/v1/tokens", "/api/v1/imports/pokernow"}) {
    CHECK(third_is(R"({"method":"POST","path":")" + path + "\"}") ==
          "400 invalid_request field=path cause=not_allowed index=2");
  }
  CHECK(house.position() == before);
}

TEST_CASE("a key on a batch gives all its results again, after a restart too") {
  OpenHouse house;
  const Words commands{house.game.batched_buy_in(100), house.game.batched_buy_in(20)};
  const Reply first = run_batch(house.owner.keyed("k"), commands);
  CHECK(first.data()["results"].each("amount").json() == "[100,20]");

  house.restart();
  CHECK(run_batch(house.owner.keyed("k"), commands).body == first.body);
  CHECK(run_batch(house.owner.keyed("k"), {commands[0]}).outcome() == "409 idempotency_conflict");
  CHECK(house.chips_taken() == 120);
}

TEST_CASE("a key inside a batch is the same key as outside it") {
  const OpenHouse house;
  const Game& game = house.game;
  const std::string alone = house.owner.keyed("a").post(game.buy_ins, game.buy_in(100)).id();
  const Words commands{game.batched_buy_in(100, "a"), game.batched_buy_in(20, "b"),
                       game.batched_buy_in(20, "b")};
  const Json ids = run_batch(house.owner, commands).data()["results"].each("id");

  CHECK(ids[0] == alone);
  CHECK(ids[1] == ids[2]);
  CHECK(ids[1] == house.owner.keyed("b").post(game.buy_ins, game.buy_in(20)).id());
  CHECK(run_batch(house.owner, {game.batched_buy_in(3), game.batched_buy_in(9, "a")}).outcome() ==
        "409 idempotency_conflict index=1");
  CHECK(house.chips_taken() == 120);
}

TEST_CASE("neither a dry run nor the past shows half a batch") {
  const OpenHouse house;
  const Words commands{house.game.batched_buy_in(100), house.game.batched_buy_in(20)};
  CHECK(house.owner.post("/api/v1/batch?dry_run=true", batch_of(commands)).outcome() == "ok");
  CHECK(house.chips_taken() == 0);

  const auto inside = run_batch(house.owner, commands).position() - 1;
  const Reply past = house.owner.get(house.game.path + "?as_of=" + std::to_string(inside));
  CHECK(past.data()["chips_taken"] == 0);
}

}  // namespace
}  // namespace baize::testing::outside_in
