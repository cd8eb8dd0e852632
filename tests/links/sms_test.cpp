#include <doctest/doctest.h>

#include "tests/links/card_room.h"

namespace baize::testing::outside_in::sms_test {
namespace {

const std::string settings = "/api/v1/messages/settings";

TEST_CASE("a call reaches Twilio as one Create Message") {
  CardRoom room;
  room.call("Ana", "912 345 678");

  const Heard request = room.twilio.heard(1);
  CHECK(request.line == "POST /2010-04-01/Accounts/" + twilio_account + "/Messages.json HTTP/1.1");
  CHECK(request.headers.at("authorization") ==
        "Basic QUMwMTIzNDU2Nzg5YWJjZGVmMDEyMzQ1Njc4OWFiY2RlZjpub3QtYS1yZWFsLXRva2Vu");
  CHECK(request.headers.at("content-type") == "application/x-www-form-urlencoded");
  CHECK(request.form() ==
        Headers{{"To", "+351912345678"},
                {"From", "+15005550006"},
                {"Body",
                 "The Baize: Your NLH 1/2 seat is ready: table 1, seat 1. It is held until 20:05."},
                {"ValidityPeriod", "300"}});
  CHECK(request.body.starts_with("To=%2b351912345678&"));
  CHECK(room.event("message_sent")["reference"] == "SMaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa");
  CHECK(room.texts_once_settled() == 1);
  CHECK(room.troubles().empty());
}

TEST_CASE("a call is in the venue's language, and its name cannot break the form") {
  CardRoom room("Ás & {seat}&To=+1 100%");
  REQUIRE(room.owner.send("PUT", settings, R"({"language":"pt"})").outcome() == "ok");
  room.call("Ana");
  CHECK(room.twilio.heard(1).form().at("Body") ==
        "Ás & {seat}&To=+1 100%: Abriu seu lugar no NLH 1/2: mesa 1, assento 1. Guardamos até "
        "20:05.");
  REQUIRE(room.owner.send("PUT", settings, R"({"language":"es"})").outcome() == "ok");
  room.call("Bo");
  CHECK(room.twilio.heard(2).form().at("Body").ends_with(
      "Ya tienes sitio en NLH 1/2: mesa 1, asiento 2. Lo guardamos hasta las 20:05."));
}

TEST_CASE("the token can come from a file, and the sender can be a messaging service") {
  CardRoom room;
  const std::string service = "MG" + std::string(32, 'b');
  replace_file(room.path("token"), twilio_token + "\n");
  room.stop();
  room.reopen({"BAIZE_TWILIO_TOKEN=", "BAIZE_TWILIO_TOKEN_FILE=" + room.path("token"),
               "BAIZE_TWILIO_FROM=" + service});
  room.call("Ana");
  const Heard request = room.twilio.heard(1);
  CHECK(request.headers.at("authorization").ends_with("pub3QtYS1yZWFsLXRva2Vu"));
  CHECK(request.form().at("MessagingServiceSid") == service);
  CHECK_FALSE(request.form().contains("From"));
}

TEST_CASE("half an account stops the server from starting") {
  const House house;
  const Finished end = Process({"serve", "--data", house.data(), "--listen", "127.0.0.1:0"}, "",
                               {"BAIZE_TWILIO_ACCOUNT=" + twilio_account, "BAIZE_TWILIO_FROM="})
                           .wait();
  CHECK(end.status == 2);
  CHECK(contains(end.err, "BAIZE_TWILIO_FROM"));
}

TEST_CASE("nothing is queued for a player with no number, or where SMS is off") {
  const CardRoom room;
  room.call("Ana", "");
  REQUIRE(room.owner.send("PUT", settings, R"({"sms":false})").outcome() == "ok");
  room.call("Bo");
  CHECK(room.events("message_queued").empty());
}

TEST_CASE("only a manager changes the settings, and what is not named stays") {
  const CardRoom room;
  CHECK(room.as("operator").send("PUT", settings, R"({"sms":false})").outcome() == "403 forbidden");
  const Json changed = room.as("manager").send("PUT", settings, R"({"calling_code":0})").data();
  CHECK(changed["calling_code"].is_null());
  CHECK(changed["sms"].json() == "true");
}

TEST_CASE("a refusal is final, and is shown to staff with Twilio's code until it is dismissed") {
  CardRoom room;
  room.twilio.answer(400, R"({"code":21211,"message":"Invalid 'To': +351912345678","status":400})");
  room.call("Ana");
  const Json failed = room.event("message_failed");
  CHECK(failed["setback"]["detail"] == "Invalid 'To': +351912345678");
  CHECK(room.troubles() == Words{"Ana sms failed rejected 400 21211"});
  room.at("20:02:00");
  CHECK(room.texts_once_settled() == 1);

  const std::string notice = "/api/v1/messages/troubles/" + failed["message_id"].text();
  CHECK(room.as("auditor").send("DELETE", notice).outcome() == "403 forbidden");
  CHECK(room.as("operator").send("DELETE", notice).outcome() == "ok");
  CHECK(room.owner.send("DELETE", notice).outcome() == "ok");
  CHECK(room.events("trouble_dismissed").size() == 1);
  CHECK(room.troubles().empty());
}

TEST_CASE("a number that cannot be dialled, or a server with no account, is shown to staff") {
  CardRoom room;
  room.call("Ana", "912 345");
  room.event("message_failed");
  CHECK(room.owner.get("/api/v1/messages/providers").data().json() ==
        R"({"sms":true,"email":false})");

  room.stop();
  room.reopen({"BAIZE_TWILIO_ACCOUNT=", "BAIZE_TWILIO_TOKEN=", "BAIZE_TWILIO_FROM="});
  room.call("Bo");
  room.event("message_failed", 2);
  CHECK(room.owner.get("/api/v1/messages/providers").data().json() ==
        R"({"sms":false,"email":false})");
  CHECK(room.troubles() == Words{"Bo sms failed not_set_up", "Ana sms failed bad_number"});
  CHECK(room.twilio.count() == 0);
}

}  // namespace
}  // namespace baize::testing::outside_in::sms_test
