#include <doctest/doctest.h>

#include "events/text.h"
#include "tests/outside_in/house.h"
#include "tests/outside_in/web_socket.h"
#include "tests/support/scratch.h"

namespace baize::testing::outside_in {
namespace {

TEST_CASE("every log line is JSON, and holds no secret or name wherever a client puts one") {
  OpenHouse house({}, {"--verbose"});
  const std::string token = house.ask({"token", "--role", "auditor"});
  const Client stranger = house.stranger();
  stranger.post("/api/auth/login", R"({"email":"zebedee@example.com","password":"Zebedee!"})");
  house.owner.post("/api/v1/players", R"({"name":"Zebedee"})");
  house.owner.get("/api/v1/players?q=Zebedee");
  house.owner.get("/api/v1/players/Zebedee");
  house.owner.send("DELETE", "/api/v1/credentials/" + token);
  stranger.get("/shared/" + token);
  CHECK(WebSocket(stranger, "/ws/sessions/Zebedee?token=" + token).outcome().starts_with("404"));

  const std::string log = house.stop().err;
  CHECK(!contains(log, "ebedee"));
  CHECK(!contains(log, "bz_"));
  std::vector<Json> refusals;
  for (const auto text : split(trimmed(log), '\n')) {
    const Json line = Json::parse(text);
    CHECK(line["time"].text().ends_with('Z'));
    if (line["message"] == "request" && line["status"] != 200) refusals.push_back(line);
  }
  REQUIRE(refusals.size() == 4);
  CHECK(refusals[0]["refusal"] == "invalid_credentials");
  CHECK(refusals[0]["address"] == "127.0.0.1");
  CHECK(refusals[1]["route"] == "/api/v1/players/{player_id}");
  CHECK(refusals[3]["route"] == "/ws/sessions/{session_id}");
}

TEST_CASE("a first backup leaves no error in the log") {
  OpenHouse house;
  const Scratch elsewhere;
  house.ask({"backup", "--to", elsewhere / "backups"});
  const std::string log = house.stop().err;
  CHECK(contains(log, "stopping"));
  CHECK(!contains(log, "error"));
}

}  // namespace
}  // namespace baize::testing::outside_in
