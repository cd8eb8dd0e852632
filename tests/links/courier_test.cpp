#include <doctest/doctest.h>
#include <fmt/core.h>

#include <csignal>

#include "tests/links/card_room.h"

namespace baize::testing::outside_in::courier_test {
namespace {

/// Ana is called, and her SMS is waiting to be tried again at 20:00:02.
Json call_and_defer(CardRoom& room) {
  room.twilio.answer(500);
  Json entry = room.call("Ana");
  room.event("message_deferred");
  return entry;
}

TEST_CASE("a busy provider is tried again after twice as long each time, or as long as it asks") {
  CardRoom room;
  room.twilio.answer(500, "<html>");
  room.twilio.answer(429, R"({"code":20429})");
  room.twilio.answer(429, "", "Retry-After: 30");
  room.call("Ana");

  CHECK(room.event("message_deferred", 1)["until"] == "2026-03-06T20:00:02Z");
  room.at("20:00:02");
  CHECK(room.event("message_deferred", 2)["until"] == "2026-03-06T20:00:06Z");
  room.at("20:00:06");
  CHECK(room.event("message_deferred", 3)["until"] == "2026-03-06T20:00:36Z");
  room.at("20:00:35");
  CHECK(room.texts_once_settled() == 3);
  room.at("20:00:36");
  CHECK(room.twilio.heard(5).form().at("ValidityPeriod") == "264");
  CHECK(room.texts_once_settled() == 4);
  CHECK(room.troubles().empty());
}

TEST_CASE("a provider that cannot be reached is given up while the call still stands") {
  const CardRoom room;
  room.twilio.go_down();
  room.call("Ana");
  for (std::size_t attempt = 1; attempt <= 6; ++attempt) {
    room.at(room.event("message_deferred", attempt)["until"].text().substr(11, 8));
  }
  room.event("message_failed");
  CHECK(room.events("message_deferred").back()["until"] == "2026-03-06T20:02:06Z");
  CHECK(room.troubles() == Words{"Ana sms failed unreachable"});
}

TEST_CASE("a wait that would outlast the call is a failure at once") {
  CardRoom room;
  room.twilio.answer(429, "", "Retry-After: 300");
  room.call("Ana");
  room.event("message_failed");
  CHECK(room.troubles() == Words{"Ana sms failed busy 429"});
}

TEST_CASE("nothing is sent once the call has lapsed, and staff are told") {
  CardRoom room;
  call_and_defer(room);
  room.at("20:05:00");
  CHECK(room.texts_once_settled() == 1);
  CHECK(room.troubles() == Words{"Ana sms failed expired"});
}

TEST_CASE("nothing is sent once the call is answered or withdrawn") {
  CardRoom room;
  const Json entry = call_and_defer(room);
  const std::string ana = entry["player_id"].text();
  SUBCASE("on my way") { room.respond(ana, "on_my_way"); }
  SUBCASE("declined") { room.respond(ana, "decline"); }
  SUBCASE("seated") {
    CHECK(room.owner
              .post("/api/v1/cash/tables/" + room.table + "/seats/1/sit",
                    fmt::format(R"({{"player_id":"{}"}})", ana))
              .outcome() == "ok");
  }
  SUBCASE("undone") {
    CHECK(room.owner.post("/api/v1/actions/" + entry["action"].json() + "/undo").outcome() == "ok");
  }
  SUBCASE("her number removed") {
    CHECK(room.owner.send("PUT", "/api/v1/players/" + ana, R"({"phone":""})").outcome() == "ok");
  }
  room.at("20:01:00");
  CHECK(room.event("message_withdrawn")["party_id"] == ana);
  CHECK(room.texts_once_settled() == 1);
  CHECK(room.troubles().empty());
}

TEST_CASE("a dry run, a refused batch, a restart, a rebuild and the tools send nothing") {
  CardRoom room;
  room.call("Ana");
  room.event("message_sent");
  const std::string bo = fmt::format(R"({{"player_id":"{}"}})", room.player("Bo", "913000000"));
  CHECK(room.owner.post(room.list + "/join?dry_run=true", bo).data()["status"] == "called");
  const auto join = fmt::format(R"({{"method":"POST","path":"{}/join","body":{}}})", room.list, bo);
  CHECK(room.owner.post("/api/v1/batch", batch_of({join, join})).status == 409);
  room.ask({"rebuild"});
  CHECK(room.texts_once_settled() == 1);

  room.stop();
  room.ask({"replay", "--day", "2026-03-06"});
  room.ask({"verify"});
  room.ask({"reconcile"});
  remove_tree(room.data() + "/views");
  room.reopen();
  CHECK(room.texts_once_settled() == 1);
}

TEST_CASE("a message that was waiting goes out after a crash") {
  CardRoom room;
  call_and_defer(room);
  room.signal(SIGKILL);
  room.wait();
  room.reopen();
  room.at("20:00:10");
  CHECK(room.twilio.heard(2).form().at("To") == "+351912345678");
  CHECK(room.texts_once_settled() == 2);
}

TEST_CASE("a send that is cut short is left in doubt, and never repeated") {
  CardRoom room;
  room.twilio.say_nothing();
  room.call("Ana");
  room.twilio.heard(1);
  SUBCASE("by a crash") {
    room.signal(SIGKILL);
    room.wait();
  }
  SUBCASE("by SIGTERM") {
    room.stop();
    CHECK(contains(room.ask({"replay", "--day", "2026-03-06"}), "may or may not have been sent"));
  }
  room.reopen();
  room.event("message_in_doubt");
  room.at("20:02:00");
  CHECK(room.texts_once_settled() == 1);
  CHECK(room.troubles() == Words{"Ana sms in doubt interrupted"});
}

TEST_CASE("a request that gets no answer is left in doubt, and never repeated") {
  CardRoom room;
  SUBCASE("the provider hangs up") { room.twilio.hang_up(); }
  SUBCASE("it times out") { room.twilio.say_nothing(); }
  room.call("Ana");
  room.event("message_in_doubt");
  room.at("20:02:00");
  CHECK(room.texts_once_settled() == 1);
  CHECK(room.troubles() == Words{"Ana sms in doubt unanswered"});
}

TEST_CASE("a provider that hangs has four requests at most, and the floor goes on") {
  CardRoom room;
  for (int request = 0; request < 6; ++request) room.twilio.say_nothing();
  for (const auto* name : {"A", "B", "C", "D", "E", "F"}) room.call(name);
  room.twilio.heard(4);
  room.stop();
  CHECK(room.twilio.count() == 4);
}

TEST_CASE("a redirect is not followed, and a huge reply is not read") {
  CardRoom room;
  room.twilio.answer(307, "", "Location: " + room.push_service.origin());
  room.twilio.answer(400, R"({"code":1,"message":")" + std::string(1 << 20, 'x') + "\"}");
  room.call("Ana");
  room.event("message_failed");
  room.call("Bo");
  room.event("message_failed", 2);
  CHECK(room.troubles() == Words{"Bo sms failed rejected 400", "Ana sms failed rejected 307"});
  CHECK(room.push_service.count() == 0);
}

TEST_CASE("a call that never became durable is not sent, and calls go on once the store reopens") {
  CardRoom room;
  const std::string ana = room.player("Ana", "912345678");
  Words commands(2000,
                 R"({"method":"POST","path":"/api/sessions","body":{"name":"To fill the disk"}})");
  commands.push_back(fmt::format(
      R"({{"method":"POST","path":"{}/join","body":{{"player_id":"{}"}}}})", room.list, ana));
  room.server().limit_files_to(100'000);
  CHECK(room.owner.post("/api/v1/batch", batch_of(commands)).outcome() == "503 outcome_unknown");
  room.server().limit_files_to(std::nullopt);
  wait_until("the server is back", [&] {
    try {
      return room.stranger().get("/api/health").status == 200;
    } catch (const HungUp&) {
      return false;
    }
  });
  CHECK(room.texts_once_settled() == 0);
}

}  // namespace
}  // namespace baize::testing::outside_in::courier_test
