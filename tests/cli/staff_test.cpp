#include <doctest/doctest.h>

#include "events/time.h"
#include "tests/cli/either_way.h"

namespace baize::testing::outside_in {
namespace {

TEST_CASE("users are added, limited, disabled and listed") {
  House house;
  either_way(house);
  CHECK(house.ask({"user", "add", "rita@example.com", "--role", "owner", "--password-stdin"},
                  "seven deuce\n") == "rita@example.com was added as owner.");
  house.ask({"user", "add", "sam@example.com", "--role", "manager", "--no-password"});
  house.ask({"user", "role", "SAM@example.com", "--role", "operator", "--venue", "HQ"});
  house.ask({"user", "disable", "sam@example.com"});

  CHECK(house.ask({"user", "list"}) ==
        "EMAIL             ROLE      VENUES\n"
        "rita@example.com  owner     all\n"
        "sam@example.com   operator  HQ      disabled");
  CHECK(house.run({"user", "link", "sam@example.com"}).status == 2);
  CHECK(house.run({"user", "disable", "rita@example.com"}).status == 2);
  CHECK(house.run({"user", "enable", "sam@example.com", "--json"}).json()["disabled"].json() ==
        "false");
  CHECK(house.ask({"user", "link", "sam@example.com", "--public-url", "https://poker.example/"})
            .starts_with("https://poker.example/sign-in#bz_"));
  CHECK(house.run({"user", "passwd", "sam@example.com", "--password-stdin"}, "big slick").status ==
        0);
}

TEST_CASE("a user whose password would be refused is not added") {
  const House house;
  const Words add{"user", "add", "rita@example.com", "--role", "owner"};
  CHECK(contains(house.run(add).err, "use --password-stdin"));
  const Finished too_short =
      house.run({"user", "add", "rita@example.com", "--role", "owner", "--password-stdin"}, "aces");
  CHECK(too_short.status == 2);
  CHECK(too_short.err == "baize: password must have a length of at least 8.\n");
  CHECK(house.run({"user", "list", "--json"}).json()["users"].size() == 0);
}

TEST_CASE("a token lasts 30 days unless told, and a display's lasts until it is revoked") {
  House house({"--manual-clock"});
  either_way(house);
  const Finished printed = house.run({"token", "--role", "operator"});
  CHECK(printed.out.starts_with("bz_"));
  CHECK(printed.out.size() == 47);
  CHECK(printed.err == "");
  house.ask({"token", "--role", "auditor", "--expires", "7"});
  house.ask({"token", "--role", "owner", "--expires", "never"});
  house.ask({"token", "--role", "display", "--name", "lobby"});

  const auto list = [&] { return house.run({"token", "list", "--json"}).json()["credentials"]; };
  const Json tokens = list();
  const auto life_of = [](const Json& token) {
    return *parse_instant(token["expires_at"].text()) - *parse_instant(token["issued_at"].text());
  };
  CHECK(life_of(tokens[0]) == days(30));
  CHECK(life_of(tokens[1]) == days(7));
  CHECK(tokens[2]["expires_at"].is_null());
  CHECK(tokens[3]["expires_at"].is_null());

  CHECK(house.ask({"token", "revoke", tokens[3]["id"].text().substr(0, 12)}) ==
        "Revoked the api token of lobby.");
  CHECK(house.run({"token", "revoke", ""}).status == 2);
  CHECK(list().each("name").json() == R"(["operator","auditor","owner"])");
}

}  // namespace
}  // namespace baize::testing::outside_in
