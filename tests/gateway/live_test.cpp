#include <doctest/doctest.h>

#include "tests/outside_in/house.h"
#include "tests/outside_in/web_socket.h"

namespace baize::testing::outside_in {
namespace {

struct Watched : OpenHouse {
  std::int64_t buy_in(std::int64_t amount) const {
    return owner.post(game.buy_ins, game.buy_in(amount)).position();
  }
  [[nodiscard]] WebSocket follow_game(const std::string& query = "") const {
    return {owner, "/ws/sessions/" + game.id + query};
  }
};

std::string after(std::int64_t position) { return "?after=" + std::to_string(position); }

TEST_CASE("a socket sends what the GET gives, and then each change with its position") {
  const Watched house;
  WebSocket socket = house.follow_game();
  const Json snapshot = socket.next();
  CHECK(snapshot["type"] == "snapshot");
  CHECK(snapshot["position"] == house.position());
  CHECK(snapshot["data"] == house.owner.get(house.game.path).data());

  const Game unrelated(house.owner);
  for (const int total : {100, 200, 300}) {
    const auto position = house.buy_in(100);
    const Json change = socket.next();
    CHECK(change["type"] == "change");
    CHECK(change["position"] == position);
    CHECK(change["data"]["chips_taken"] == total);
  }
}

TEST_CASE("in a burst, positions only rise and the last message is the last state") {
  const Watched house;
  WebSocket socket = house.follow_game();
  Json seen = socket.next();
  for (int count = 0; count < 50; ++count) house.buy_in(1);

  while (seen["data"]["chips_taken"] != 50) {
    const Json next = socket.next();
    CHECK(next["position"].number() > seen["position"].number());
    seen = next;
  }
  CHECK(seen["position"] == house.position());
}

TEST_CASE("a view resumed with after= sends what was missed, and nothing that was not") {
  Watched house;
  const auto first = house.buy_in(100);
  const auto second = house.buy_in(20);
  const Game unrelated(house.owner);
  house.restart();

  const Json missed = house.follow_game(after(first)).next();
  CHECK(missed["type"] == "change");
  CHECK(missed["data"]["chips_taken"] == 120);
  WebSocket current = house.follow_game(after(second));
  house.buy_in(3);
  CHECK(current.next()["data"]["chips_taken"] == 123);

  const std::string last = std::to_string(house.position());
  CHECK(house.follow_game(after(house.position() + 1)).outcome() ==
        "400 invalid_request field=after cause=too_large limit=" + last);
}

TEST_CASE("a view resumed between a change and its undoing is told of the undoing") {
  const Watched house;
  WebSocket watcher = house.follow_game();
  watcher.next();
  const auto rename = [&](const std::string& name) {
    return house.owner.request("PATCH", house.game.path, R"({"name":")" + name + "\"}");
  };

  // The first change goes out at once. The other two are on its heels, and cancel out.
  Wire wire(house.owner.endpoint);
  wire.send(rename("Omaha") + rename("Stud") + rename("Omaha"));
  read_reply(wire);
  const auto while_it_was_stud = read_reply(wire).position();
  read_reply(wire);
  CHECK(house.follow_game(after(while_it_was_stud)).next()["data"]["name"] == "Omaha");
}

TEST_CASE("the event socket has no gap and no repeat where catching up meets the present") {
  const Watched house;
  const auto start = house.position();
  house.owner.post("/api/v1/batch", batch_of(Words(200, house.game.batched_buy_in(1))));
  WebSocket socket(house.owner, "/ws/events" + after(start));
  for (int count = 0; count < 20; ++count) house.buy_in(1);

  for (auto position = start + 1; position <= start + 220; ++position)
    REQUIRE(socket.next()["position"] == position);
  house.buy_in(7);
  CHECK(socket.next()["data"]["text"] == "Ana bought in for 0.07");
}

TEST_CASE("the event socket starts from now, takes the list's filters, and refuses its paging") {
  const Watched house;
  WebSocket socket(house.owner, "/ws/events?kind=home.bought_in");
  CHECK(socket.next()["position"] == house.position());
  const Game unrelated(house.owner);
  const auto position = house.buy_in(5);
  CHECK(socket.next()["position"] == position);
  CHECK(WebSocket(house.owner, "/ws/events?order=newest").outcome() ==
        "400 invalid_request field=order cause=unknown_field");
}

TEST_CASE("revoking a shared link closes its socket before it hears any more") {
  const Watched house;
  const Json link =
      house.owner.post("/api/v1/shared-links", R"({"subject_id":")" + house.game.id + "\"}").data();
  WebSocket socket(house.stranger(),
                   "/ws/sessions/" + house.game.id + "?token=" + link["token"].text());
  CHECK(socket.next()["data"]["name"] == "Friday");

  house.owner.send("DELETE", "/api/v1/shared-links/" + house.game.id);
  house.buy_in(5);
  CHECK(socket.close_code() == 1008);
}

TEST_CASE("a reader that never reads holds up no command, no other reader and no shutdown") {
  Watched house;
  // Some 8 MB of events, which is more than the kernel will buffer.
  house.owner.post("/api/v1/batch", batch_of(Words(10'000, house.game.batched_buy_in(1))));
  const WebSocket deaf(house.owner, "/ws/events?after=0");
  REQUIRE(deaf.outcome() == "ok");
  WebSocket listener(house.owner, "/ws/events");
  listener.next();

  for (int count = 0; count < 200; ++count) {
    const auto position = house.buy_in(1);
    REQUIRE(listener.next()["position"] == position);
  }
  CHECK(house.stop().status == 0);
  CHECK(listener.close_code() == 1001);
}

TEST_CASE("sockets carry on through an online rebuild, with no repeat") {
  const Watched house;
  WebSocket view = house.follow_game();
  WebSocket events(house.owner, "/ws/events");
  view.next();
  events.next();

  house.ask({"rebuild"});
  const auto position = house.buy_in(500);
  CHECK(view.next()["data"]["chips_taken"] == 500);
  CHECK(events.next()["position"] == position);
}

}  // namespace
}  // namespace baize::testing::outside_in
