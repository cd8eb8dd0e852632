#include <doctest/doctest.h>

#include "tests/outside_in/house.h"
#include "tests/outside_in/stored.h"

namespace baize::testing::outside_in::audit_log_test {
namespace {

constexpr std::string_view tablet =
    "Mozilla/5.0 (Linux; Android 14) AppleWebKit/537.36 Chrome/126.0 Safari/537.36";

Reply sign_in(const Client& client, const std::string& email, const std::string& password) {
  return client.post("/api/auth/login",
                     R"({"email":")" + email + R"(","password":")" + password + "\"}");
}

Json entries(const OpenHouse& house, const std::string& query) {
  return house.owner.get("/api/v1/audit-log?" + query).data()["entries"];
}

TEST_CASE(
    "the audit log has sign-ins, refusals, exports and tool runs, and nothing that was typed") {
  OpenHouse house;
  house.ask({"user", "add", "rita@example.com", "--role", "manager", "--password-stdin"},
            "a long pass phrase");
  const Client browser = house.stranger().with("User-Agent", std::string(tablet) + " agent-secret");
  sign_in(browser, "rita@example.com", "wrong-secret");
  sign_in(browser, "typed-secret@example.com", "wrong-secret");
  const std::string rita = sign_in(browser, "rita@example.com", "a long pass phrase").id();
  const Client till = house.as("operator", {"--name", "Till"});
  till.post(house.game.buy_ins, R"({"body-secret":1})");
  till.post(house.game.buy_ins + "?dry_run=true", "{}");
  till.get("/api/v1/exports/events?after=query-secret");
  house.ask({"export", "events"});
  house.ask({"verify"});
  house.restart();

  const Json sign_ins = entries(house, "kind=sign_in");
  CHECK(sign_ins.each("outcome").json() == R"(["done","refused","refused"])");
  CHECK(sign_ins.each("actor").json() == R"(["rita@example.com",null,"rita@example.com"])");
  CHECK(sign_ins[0]["from"].json() == R"({"address":"127.0.0.1","device":"Chrome on Android"})");
  CHECK(entries(house, "actor_id=" + rita + "&outcome=refused").size() == 1);
  const Json refused = entries(house, "subject_id=" + house.game.id);
  CHECK(refused.each("refusal").json() == R"(["invalid_request"])");
  CHECK(refused[0]["actor"] == "Till");
  CHECK(refused[0]["action"] == "POST /api/sessions/{session_id}/buy-ins");
  CHECK(entries(house, "kind=export").each("outcome").json() == R"(["done","refused"])");
  CHECK(entries(house, "kind=tool").each("action").json() == R"(["verify"])");

  const Json newest = house.owner.get("/api/v1/audit-log?kind=sign_in&limit=2").data();
  CHECK(entries(house, "kind=sign_in&before=" + newest["next"].json())[0] == sign_ins[2]);
  CHECK(house.rejoin(till).get("/api/v1/audit-log").status == 403);
  house.stop();
  CHECK_FALSE(contains(everything_in(house.data()), "-secret"));
}

TEST_CASE("an event says where it came from, to those who oversee") {
  const OpenHouse house;
  const Client till = house.as("operator");
  till.with("User-Agent", std::string(tablet)).post(house.game.buy_ins, house.game.buy_in(1));
  till.post(house.game.buy_ins, house.game.buy_in(2));
  const auto places = [](const Client& client) {
    return client.get("/api/v1/events?kind=home.bought_in").data()["events"].each("from");
  };
  CHECK(places(house.as("auditor")).each("device").json() == R"(["Chrome on Android","API"])");
  CHECK(places(till).json() == "[null,null]");
}

TEST_CASE("metrics need their token, which opens nothing else") {
  const OpenHouse house;
  const Client scraper = house.as("metrics");
  const Reply metrics = scraper.get("/metrics");
  CHECK(metrics.headers.at("content-type").starts_with("text/plain; version=0.0.4"));
  CHECK(contains(metrics.body, "\nbaize_position " + std::to_string(house.position()) + "\n"));
  CHECK(contains(metrics.body, "\nbaize_warning{kind=\"no_backup_place\"} 1\n"));
  CHECK(contains(metrics.body, "\nbaize_last_verify_timestamp_seconds 0\n"));
  const Json status = house.owner.get("/api/v1/status").data();
  CHECK(status["commits"].number() > 0);
  CHECK(contains(metrics.body, "_bucket{le=\"+Inf\"} " + status["commits"].json() + "\n"));

  house.ask({"verify"});
  CHECK(house.owner.get("/api/v1/status").data()["verify"]["position"] == house.position());
  CHECK(house.stranger().get("/metrics").status == 401);
  CHECK(house.as("operator").get("/metrics").status == 403);
  CHECK(scraper.get("/api/v1/status").status == 403);
}

TEST_CASE("a receipt's token opens its proof and nothing else") {
  const OpenHouse house;
  const auto paid_invoice = [&] {
    std::string path =
        "/api/v1/invoices/" +
        house.owner
            .post("/api/v1/invoices",
                  R"({"lines":[{"description":"Tea","quantity":1,"unit_price":250}]})")
            .id();
    house.owner.post(path + "/payments", R"({"tenders":[{"method":"card","amount":250}]})");
    return path;
  };
  const std::string mine = paid_invoice();
  const std::string token = house.owner.get(mine + "/receipt").data()["proof_token"].text();
  const Client guest = house.stranger().bearing(token);

  CHECK(guest.get(mine + "/proof").data()["payable"] == 250);
  CHECK(guest.get(paid_invoice() + "/proof").status == 403);
  CHECK(guest.get(mine).status == 401);
  std::string forged = token;
  forged.back() ^= 1;
  CHECK(house.stranger().bearing(forged).get(mine + "/proof").status == 401);
}

TEST_CASE("an erased player is signed out") {
  const OpenHouse house;
  const std::string zoe = house.owner.post("/api/v1/players", R"({"name":"Zoe"})").id();
  const Client phone = house.phone_of(zoe, house.owner);
  CHECK(phone.get("/api/v1/me").status == 200);
  house.owner.post("/api/v1/players/" + zoe + "/erase", R"({"reason":"Asked"})");
  CHECK(phone.get("/api/v1/me").status == 401);
}

}  // namespace
}  // namespace baize::testing::outside_in::audit_log_test
