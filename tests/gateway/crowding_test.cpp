#include <doctest/doctest.h>

#include <array>
#include <deque>

#include "tests/outside_in/house.h"
#include "tests/outside_in/web_socket.h"

namespace baize::testing::outside_in {

TEST_CASE("with every place taken, one who has stalled for five seconds gives way") {
  const OpenHouse house({}, {"--max-connections", "3"});
  WebSocket listener(house.owner, "/ws/sessions/" + house.game.id);
  listener.next();
  Wire first(house.owner.endpoint);
  first.send("GET /api/hea");
  const Wire second(house.owner.endpoint);

  const Client desk = house.owner.keyed("k");
  wait_until("the desk gets in",
             [&] { return desk.post(house.game.buy_ins, house.game.buy_in(5)).status == 200; });
  CHECK(listener.next()["data"]["chips_taken"] == 5);
  CHECK(first.take_rest() == "");
}

TEST_CASE("a player may have 32 sockets over all their phones, and staff 256") {
  const OpenHouse house;
  const std::array phones{house.phone_of(house.game.ana, house.owner),
                          house.phone_of(house.game.ana, house.owner)};
  const std::string lobby = "/ws/cash/lobby";
  std::deque<WebSocket> sockets;
  for (std::size_t count = 0; count < 32; ++count)
    REQUIRE(sockets.emplace_back(phones.at(count % 2), lobby).outcome() == "ok");
  CHECK(WebSocket(phones[0], lobby).outcome() == "429 too_many_connections field=sockets limit=32");

  for (int count = 0; count < 256; ++count)
    REQUIRE(sockets.emplace_back(house.owner, "/ws/events").outcome() == "ok");
  CHECK(WebSocket(house.owner, lobby).outcome() ==
        "429 too_many_connections field=sockets limit=256");

  sockets.pop_front();
  wait_until("the place is free", [&] { return WebSocket(phones[1], lobby).outcome() == "ok"; });
}

TEST_CASE("large bodies on their way take 64 MiB at most, and keep no small one out") {
  const OpenHouse house;
  const Client asking =
      house.owner.with("Expect", "100-continue").with("Content-Length", std::to_string(8 << 20));
  std::deque<Wire> wires;
  const auto offer = [&] {
    wires.emplace_back(asking.endpoint).send(asking.request("POST", "/api/v1/batch"));
    return read_reply(wires.back()).status;
  };
  for (int count = 0; count < 8; ++count) REQUIRE(offer() == 100);
  CHECK(offer() == 503);
  CHECK(house.owner.post("/api/v1/batch", batch_of({house.game.batched_buy_in(5)})).status == 200);
  wires.pop_front();
  wait_until("there is room again", [&] { return offer() == 100; });
}

}  // namespace baize::testing::outside_in
