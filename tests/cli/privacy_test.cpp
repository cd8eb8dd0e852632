#include <doctest/doctest.h>

#include <csignal>

#include "events/text.h"
#include "tests/cli/ledgers.h"
#include "tests/outside_in/stored.h"

namespace baize::testing::outside_in {
namespace {

TEST_CASE("nothing about a person, and no secret, is in clear anywhere in the data directory") {
  OpenHouse house;
  const Client& owner = house.owner;
  const std::string token = house.ask({"token", "--role", "operator", "--name", "Ximenas-till"});
  house.ask({"user", "add", "wilhelmina@example.com", "--role", "owner", "--password-stdin"},
            "seven deuce offsuit");
  const std::string link = house.ask({"user", "link", "wilhelmina@example.com"});
  const Reply signed_in = house.stranger().post(
      "/api/auth/login", R"({"email":"wilhelmina@example.com","password":"seven deuce offsuit"})");
  const std::string zebedee = R"({"name":"Zebedee","email":"zq@post.example","phone":"912345678"})";
  REQUIRE(owner.keyed("key-for-Zebedee").post("/api/v1/players", zebedee).status == 200);
  const auto seat_quentin = [&](const std::string& key) {
    return owner.keyed(key).post(house.game.path + "/players", R"({"name":"Quentin"})").status;
  };
  REQUIRE(seat_quentin("taken") == 200);
  REQUIRE(seat_quentin("refused") == 409);
  const auto line = "Yolanda,outside-4471,2024-03-01T20:00:00Z,2024-03-01T21:00:00Z,5,5,0,0\n";
  REQUIRE(import_ledger(house, ledger_of(line)).status == 0);
  const Json type = owner.get("/api/v1/cash/game-types").data()["game_types"][0]["id"];
  const std::string list =
      owner.post("/api/v1/cash/waitlists", R"({"stakes":"any","game_type_id":)" + type.json() + "}")
          .id();
  const std::string noted = R"({"notes":"Limps in","player_id":")" + house.game.ana + "\"}";
  REQUIRE(owner.keyed("noted").post("/api/v1/cash/waitlists/" + list + "/join", noted).status ==
          200);
  REQUIRE(owner.keyed("barred")
              .post("/api/v1/players/" + house.game.ana + "/bar", R"({"reason":"Marked cards"})")
              .status == 200);

  SUBCASE("after a clean stop") { house.stop(); }
  SUBCASE("after a crash") {
    house.signal(SIGKILL);
    house.wait();
  }
  const std::string stored = lower_case(everything_in(house.data()));
  CHECK(contains(stored, "friday"));
  for (const std::string& secret :
       Words{"Ximena", "wilhelmina", "seven deuce", "Zebedee", "zq@post", "912345678", "Quentin",
             "Limps in", "Marked cards", "Yolanda", "outside-4471", token.substr(3),
             link.substr(link.size() - 30), signed_in.headers.at("set-cookie").substr(20, 30)}) {
    CAPTURE(secret);
    CHECK(!contains(stored, lower_case(secret)));
  }
  // The audit log says where staff were, and nothing else does.
  CHECK(contains(stored, "127.0.0.1"));
  remove_tree(house.data() + "/trail");
  CHECK(!contains(everything_in(house.data()), "127.0.0.1"));
}

TEST_CASE("control characters in names never reach the terminal, in words or in JSON") {
  const OpenHouse house;
  const std::string name = R"({"name":"Eve\u001b[2J\u009b2J\u202e\r\u0007"})";
  REQUIRE(house.owner.post(house.game.path + "/players", name).status == 200);
  house.ask({"token", "--role", "owner", "--name", "Eve\x1b[2J\u009b"});

  for (const Words& command : std::vector<Words>{
           {"replay", "--from", "1"},
           {"replay", "--from", "1", "--json"},
           {"token", "list"},
           {"token", "list", "--json"},
           {"user", "link", "Eve\x1b[2J"},
           {"verify", "Eve\x1b[2J"},
           {"import", "pokernow", house.path("Eve\x1b[2J.csv"), "--unit", "cents"}}) {
    INFO(command.front(), " ", command.size());
    const Finished end = house.run(command);
    const std::string shown = end.out + end.err;
    CHECK(contains(shown, "Eve"));
    for (const auto line : split(shown, '\n')) CHECK(printable(line) == line);
  }
  const Json tokens = house.run({"token", "list", "--json"}).json()["credentials"];
  CHECK(tokens[1]["name"] == "Eve\x1b[2J\u009b");
}

}  // namespace
}  // namespace baize::testing::outside_in
