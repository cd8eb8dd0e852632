#include <doctest/doctest.h>

#include <csignal>

#include "tests/outside_in/broker.h"
#include "tests/outside_in/house.h"
#include "tests/support/online_room.h"

namespace baize::testing::outside_in::nats_feed_test {
namespace {

struct Subscriber : House {
  void start(const std::string& url) {
    serve({}, {"BAIZE_NATS_URL=" + url});
    owner = owner.headers.empty() ? as("owner") : rejoin(owner);
  }
  [[nodiscard]] Json report() const {
    return owner.get("/api/v1/feeds/" + feed + "/report").data();
  }
  void wait_for_trouble(std::string_view words) const {
    wait_until("the reading says " + std::string(words), [&] {
      return contains(owner.get("/api/v1/feed-readings").data()["readings"].each("trouble").json(),
                      words);
    });
  }

  std::string feed = ask({"feed", "add", "Online", "--money-type", "2=USD", "--subject", "room.>"});
  Client owner;
};

}  // namespace

TEST_CASE("a feed from NATS loses nothing when the server and the broker are killed") {
  Broker broker;
  broker.add_stream("ROOM", "room.>");
  std::vector<OnlineRoom::Sent> day;
  OnlineRoom room(3, {}, [&](OnlineRoom::Sent sent) { day.push_back(std::move(sent)); });
  for (int hand = 0; hand < 1000; ++hand) room.play_hand();
  room.close();
  const auto publish = [&](std::size_t first, std::size_t end) {
    for (std::size_t at = first; at < end; ++at) {
      if (at % 2 == 0) broker.publish("room." + day[at].event, day[at].data, day[at].id);
      if (at % 2 == 1) broker.publish("room.all", day[at].line());
    }
  };

  Subscriber house;
  publish(0, day.size() * 2 / 3);
  house.start(broker.url());
  wait_until("some hands are in", [&] { return house.report()["hands"].number() > 0; });
  house.signal(SIGKILL);
  house.wait();

  house.start(broker.url());
  broker.kill();
  house.wait_for_trouble("cannot connect");
  broker.start();
  publish(day.size() / 2, day.size());
  wait_until("every event is in", [&] {
    const Json report = house.report();
    return report["hands"] == 1000 && report["cashed_out"].number() >= room.totals[0].cashed_out &&
           report["findings"].size() == 0;
  });
  const Json report = house.report();
  CHECK(report["rake"] == room.totals[0].rake);
  CHECK(report["bought_in"] == room.totals[0].bought_in);
  CHECK(report["cashed_out"] == room.totals[0].cashed_out);
  CHECK(house.run({"reconcile", "--strict"}).status == 0);
}

TEST_CASE("a feed from NATS says what is in its way, and sets aside what it cannot read") {
  Broker broker;
  Subscriber house;
  house.start(broker.url("guess"));
  house.wait_for_trouble("cannot connect");
  CHECK_FALSE(contains(house.stop().err, "guess"));

  house.start(broker.url());
  house.wait_for_trouble("cannot find a stream");
  broker.add_stream("ROOM", "room.>");
  broker.publish("room.OnGameDone", "{");
  broker.publish("room.OnGetCash", "{}");
  // One more than a hand may have.
  for (int rake = 1; rake <= 17; ++rake)
    broker.publish("room.OnGameDone", R"({"gameId":1,"totalRake":)" + std::to_string(rake) + "}");
  broker.publish("room.OnGameDone", R"({"gameId":2})");
  wait_until("the last is in", [&] { return house.report()["hands"] == 2; });
  CHECK(house.report()["findings"].each("code").json() ==
        R"(["unreadable","unreadable","hand_conflict"])");
  house.wait_for_trouble("null");
}

}  // namespace baize::testing::outside_in::nats_feed_test
