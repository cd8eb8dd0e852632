#include <doctest/doctest.h>
#include <fmt/core.h>

#include <ctime>

#include "engine/base64.h"
#include "tests/links/browser.h"
#include "tests/links/card_room.h"
#include "tests/outside_in/stored.h"

namespace baize::testing::outside_in::push_test {
namespace {

const std::string subscribe = "/api/v1/me/push/subscribe";

/// A signed-in player whose browser has subscribed.
struct Subscriber {
  Subscriber(const CardRoom& room, const std::string& name, const std::string& number = "")
      : id(room.player(name, number)),
        phone(room.phone_of(id)),
        server_key(phone.get("/api/v1/me/push/key").data()["public_key"].text()),
        browser(room.push_service.origin() + "/send/device-of-" + name) {
    REQUIRE(phone.post(subscribe, browser.subscription()).outcome() == "ok");
  }

  [[nodiscard]] Json endpoints() const {
    return phone.get("/api/v1/me/push").data()["devices"].each("endpoint");
  }

  std::string id;
  Client phone;
  std::string server_key;
  Browser browser;
};

TEST_CASE("a call is pushed, for that browser alone to read, and signed by the server") {
  CardRoom room("The \"Baize\"");
  const Subscriber ana(room, "Ana");
  room.stop();
  room.reopen();
  room.join(ana.id);

  const Heard push = room.push_service.heard(1);
  CHECK(push.line == "POST /send/device-of-Ana HTTP/1.1");
  CHECK(push.headers.at("content-encoding") == "aes128gcm");
  CHECK(push.headers.at("ttl") == "300");
  CHECK(push.headers.at("urgency") == "high");
  const Json payload = ana.browser.decrypt(push.body);
  CHECK(payload.keys() == Words{"title", "body", "tag"});
  CHECK(payload["title"] == "The \"Baize\"");
  CHECK(payload["body"] == "Your NLH 1/2 seat is ready: table 1, seat 1. It is held until 20:05.");
  CHECK_THROWS(std::ignore = Browser("another").decrypt(push.body));

  const Json claims = verified_claims(push.headers.at("authorization"), ana.server_key);
  CHECK(claims["aud"] == room.push_service.origin());
  CHECK(claims["sub"] == "mailto:desk@example.com");
  CHECK(claims["exp"].number() > std::time(nullptr));
  CHECK(claims["exp"].number() < std::time(nullptr) + 86'400);
  CHECK(room.event("message_sent")["channel"] == "push");
}

TEST_CASE("a must-move and the offer of another seat go by push, and not by SMS") {
  CardRoom room;
  const Subscriber ana(room, "Ana", "912345678");
  const auto sit_at = [&](const std::string& table) {
    const auto body = fmt::format(R"({{"player_id":"{}"}})", ana.id);
    REQUIRE(room.owner.post("/api/v1/cash/tables/" + table + "/seats/1/sit", body).outcome() ==
            "ok");
  };
  SUBCASE("a must-move") {
    sit_at(room.open_table(2, fmt::format(R"(,"must_move_for":"{}")", room.table))["id"].text());
    const Heard push = room.push_service.heard(1);
    CHECK(ana.browser.decrypt(push.body)["body"] == "It is your turn to move to table 1, seat 1.");
    CHECK(push.headers.at("ttl") == "900");
    CHECK(push.headers.at("urgency") == "normal");
  }
  SUBCASE("a seat change") {
    sit_at(room.table);
    REQUIRE(ana.phone.post("/api/v1/me/cash/seat-change", R"({"requested_seat":4})").status == 200);
    CHECK(ana.browser.decrypt(room.push_service.heard(1).body)["body"] ==
          "The seat you asked for is free: table 1, seat 4. Answer by 20:05.");
  }
  CHECK(room.events("message_queued").size() == 1);
}

TEST_CASE("an endpoint anywhere else is refused, and nothing is sent to it") {
  StandIn elsewhere;
  CardRoom room;
  const std::string ana = room.player("Ana");
  CHECK(room.phone_of(ana)
            .post(subscribe, Browser(elsewhere.origin() + "/a").subscription())
            .outcome() == "400 invalid_request field=endpoint cause=not_allowed");
  room.join(ana);
  CHECK(room.events("message_queued").empty());
  CHECK(elsewhere.count() == 0);
}

TEST_CASE("an origin that the operator no longer allows gets nothing") {
  CardRoom room;
  const Subscriber ana(room, "Ana");
  room.stop();
  room.reopen({"BAIZE_PUSH_ORIGIN="});
  room.join(ana.id);
  room.event("message_failed");
  CHECK(room.troubles() == Words{"Ana push failed not_set_up"});
  CHECK(room.push_service.count() == 0);
}

TEST_CASE("a subscription needs a signed-in player, and keys that are keys") {
  const CardRoom room;
  const Client phone = room.phone_of(room.player("Ana"));
  Browser browser(room.push_service.origin() + "/a");
  CHECK(room.owner.post(subscribe, browser.subscription()).outcome() == "403 forbidden");
  browser.secret = "short";
  CHECK(phone.post(subscribe, browser.subscription()).outcome() ==
        "400 invalid_request field=auth cause=bad_text");
  CHECK(phone
            .post(subscribe, fmt::format(R"({{"endpoint":"{}","p256dh":"AAAA","auth":"AAAA"}})",
                                         browser.endpoint))
            .outcome() == "400 invalid_request field=p256dh cause=bad_text");
}

TEST_CASE("a device is forgotten") {
  CardRoom room;
  const Subscriber ana(room, "Ana");
  const std::string endpoint = fmt::format(R"({{"endpoint":"{}"}})", ana.browser.endpoint);
  SUBCASE("when its player says so, and not when another does") {
    const Client bo = room.phone_of(room.player("Bo"));
    CHECK(bo.post("/api/v1/me/push/unsubscribe", endpoint).outcome() == "ok");
    CHECK(ana.endpoints().size() == 1);
    CHECK(ana.phone.post("/api/v1/me/push/unsubscribe", endpoint).data()["devices"].size() == 0);
  }
  SUBCASE("when its player is signed out everywhere") {
    CHECK(room.owner.send("DELETE", "/api/v1/players/" + ana.id + "/links").outcome() == "ok");
  }
  SUBCASE("when someone else subscribes on it") {
    CHECK(room.phone_of(room.player("Bo")).post(subscribe, ana.browser.subscription()).status ==
          200);
  }
  room.join(ana.id);
  CHECK(room.events("message_queued").empty());
}

TEST_CASE("a device that the push service no longer knows is forgotten") {
  CardRoom room;
  const Subscriber ana(room, "Ana");
  int status = 0;
  SUBCASE("404") { status = 404; }
  SUBCASE("410") { status = 410; }
  room.push_service.answer(status);
  room.join(ana.id);
  room.event("message_failed");
  CHECK(room.troubles() == Words{fmt::format("Ana push failed device_gone {}", status)});
  CHECK(ana.endpoints().size() == 0);
}

TEST_CASE("a player keeps their five latest devices, and each gets the call") {
  const CardRoom room;
  const Subscriber ana(room, "Ana");
  CHECK(ana.phone.post(subscribe, ana.browser.subscription()).data()["devices"].size() == 1);
  CHECK(room.events("device_subscribed").size() == 1);
  for (const auto* path : {"/2", "/3", "/4", "/5", "/6"}) {
    REQUIRE(ana.phone.post(subscribe, Browser(room.push_service.origin() + path).subscription())
                .status == 200);
  }
  CHECK(ana.endpoints().size() == 5);
  CHECK(ana.endpoints()[0] == room.push_service.origin() + "/2");
  room.join(ana.id);
  room.event("message_sent", 5);
  CHECK(room.push_service.count() == 5);
}

TEST_CASE("a duplicate's device gets the calls of the player it was merged into") {
  const CardRoom room;
  const Subscriber duplicate(room, "Anna");
  const std::string ana = room.player("Ana");
  REQUIRE(room.owner
              .post("/api/v1/players/" + ana + "/merge",
                    fmt::format(R"({{"duplicate_id":"{}"}})", duplicate.id))
              .outcome() == "ok");
  room.join(ana);
  CHECK(room.push_service.heard(1).line == "POST /send/device-of-Anna HTTP/1.1");
}

TEST_CASE("no number, endpoint, key or token is in clear on disk or in the server's log") {
  CardRoom room;
  const Subscriber ana(room, "Zebedee", "912345678");
  room.twilio.answer(400, R"({"code":21211,"message":"Invalid 'To': +351912345678"})");
  room.push_service.answer(403, "Not for " + ana.browser.endpoint);
  room.join(ana.id);
  room.event("message_failed", 2);

  const std::string logged = room.stop().err;
  const std::string key_file = room.data() + "/push-key";
  const std::string private_key = read_file(key_file).value().substr(gateway::P256::point_size);
  remove_tree(key_file);
  const std::string everything = everything_in(room.data()) + logged;
  CHECK(contains(everything, "seat is ready"));
  CHECK(contains(logged, "21211"));
  for (const std::string& secret :
       {std::string("912345678"), std::string("Zebedee"), std::string("device-of"), twilio_token,
        ana.browser.secret, to_base64url(ana.browser.secret), to_base64url(ana.browser.key.point()),
        private_key}) {
    CAPTURE(secret);
    CHECK_FALSE(contains(everything, secret));
  }
}

}  // namespace
}  // namespace baize::testing::outside_in::push_test
