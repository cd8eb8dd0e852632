#include <doctest/doctest.h>

#include <array>

#include "tests/cli/either_way.h"

namespace baize::testing::outside_in {
namespace {

const std::vector<Words>& users_of_a_store() {
  static const std::vector<Words> commands{{"serve", "--listen", "127.0.0.1:0"},
                                           {"demo"},
                                           {"user", "add", "a@example.com", "--role", "owner"},
                                           {"user", "list"},
                                           {"user", "passwd", "a@example.com"},
                                           {"user", "role", "a@example.com", "--role", "owner"},
                                           {"user", "disable", "a@example.com"},
                                           {"user", "enable", "a@example.com"},
                                           {"user", "link", "a@example.com"},
                                           {"token", "--role", "owner"},
                                           {"token", "list"},
                                           {"token", "revoke", "abc"},
                                           {"import", "pokernow", "-", "--unit", "cents"},
                                           {"replay", "--day", "yesterday"},
                                           {"verify"},
                                           {"rebuild"},
                                           {"reconcile"},
                                           {"backup"},
                                           {"export", "checkpoint"},
                                           {"export", "journal", "--format", "csv"},
                                           {"status"},
                                           {"upkeep"}};
  return commands;
}

TEST_CASE("with no store, every subcommand exits 3, names the path and creates nothing") {
  const Scratch scratch;
  make_folder(scratch / "unmounted");
  for (const Words& command : users_of_a_store()) {
    for (const std::string& path : {scratch / "typo", scratch / "unmounted"}) {
      INFO(command.front(), " ", command.back(), " on ", path);
      const Finished end = Process(command, "", {"BAIZE_DATA=" + path}).wait();
      CHECK(end.status == 3);
      CHECK(end.out == "");
      CHECK(contains(end.err, path));
    }
  }
  CHECK(!exists(scratch / "typo"));
  CHECK(list_folder(scratch / "unmounted").empty());
}

TEST_CASE("every subcommand refuses a store in a newer format") {
  const House house;
  replace_file(house.data() + "/format", "baize 99\n");
  for (const Words& command : users_of_a_store()) {
    INFO(command.front(), " ", command.back());
    const Finished end = house.run(command);
    CHECK(end.status == 3);
    CHECK(contains(end.err, "/format says format 99"));
  }
}

TEST_CASE("init reports what it made, and never goes over a store") {
  const Scratch scratch;
  const auto init = [&](const std::string& currency, const std::string& zone) {
    return Process({"--data", scratch / "new/books", "init", "--currency", currency, "--zone", zone,
                    "--name", "The Nuts", "--code", "TYO", "--json"})
        .wait();
  };
  CHECK(init("YEN", "Asia/Tokyo").status == 2);
  CHECK(init("JPY", "../UTC").status == 2);
  CHECK(!exists(scratch / "new"));

  const Json made = init("JPY", "Asia/Tokyo").json();
  CHECK(made["name"] == "The Nuts");
  CHECK(made["exponent"] == 0);
  CHECK(made["venues"][0]["code"] == "TYO");
  CHECK(init("EUR", "Europe/Lisbon").status == 2);
}

TEST_CASE("a mistake in usage exits 2, and says so on stderr alone") {
  const House house;
  for (const Words& command :
       std::vector<Words>{{"shuffle"},
                          {"user"},
                          {"verify", "--deeply"},
                          {"token"},
                          {"token", "--role", "king"},
                          {"token", "--role", "owner", "--expires", "0"},
                          {"token", "--role", "manager", "--venue", "NONE"},
                          {"replay"},
                          {"replay", "--day", "2024-02-30"},
                          {"replay", "--from", "9", "--until", "3"},
                          {"serve", "--listen", "127.0.0.1:65536"},
                          {"serve", "--listen", "127.0.0.1:0", "--trust-proxy", "a-name"},
                          {"serve", "--listen", "127.0.0.1:0", "--public-url", "poker.example"},
                          {"serve", "--listen", "127.0.0.1:0", "--tls-cert", house.path("none"),
                           "--tls-key", house.path("none")}}) {
    INFO(command.front(), " ", command.back());
    const Finished end = house.run(command);
    CHECK(end.status == 2);
    CHECK(end.out == "");
    CHECK(end.err != "");
  }
}

TEST_CASE("--help and --version exit 0") {
  const Finished help = Process({"user", "add", "--help"}).wait();
  CHECK(help.status == 0);
  CHECK(contains(help.out, "--password-stdin"));
  const Finished version = Process({"--version"}).wait();
  CHECK(version.status == 0);
  CHECK(version.out == "baize " BAIZE_VERSION "\n");
}

TEST_CASE("a second server is refused, on the same store or on the same port") {
  House house;
  house.serve();
  const Finished same_store = house.run({"serve", "--listen", "127.0.0.1:0"});
  CHECK(same_store.status == 3);
  CHECK(contains(same_store.err, "another server is already running on " + house.data()));

  const auto address = "127.0.0.1:" + std::to_string(house.stranger().endpoint.port);
  const Finished same_port = House().run({"serve", "--listen", address});
  CHECK(same_port.status == 2);
  CHECK(contains(same_port.err, "cannot listen on " + address));
  CHECK(house.as("auditor").get("/api/sessions").outcome() == "ok");
}

TEST_CASE("a data path may be longer than a Unix socket's") {
  House house({}, std::string(200, 'd'));
  either_way(house);
  CHECK(house.ask({"verify"}).starts_with("Verified 2 events."));
}

TEST_CASE("commands started together take their turns") {
  House house;
  either_way(house);
  const auto token = [&] { return Process({"token", "--role", "owner", "--data", house.data()}); };
  for (std::array<Process, 3> all{token(), token(), token()}; Process & each : all)
    CHECK(each.wait().status == 0);
  CHECK(house.run({"token", "list", "--json"}).json()["credentials"].size() == 3);
}

TEST_CASE("the demo makes sound books, and goes only into new ones") {
  House house;
  either_way(house);
  CHECK(house.ask({"demo"}) ==
        "Added three months of home games, and a cash room, a tournament, a cue hall and an online "
        "table in play.");
  CHECK(contains(house.ask({"replay", "--from", "1"}), "The game Omaha night started"));
  CHECK(house.run({"reconcile", "--strict"}).status == 0);
  CHECK(house.run({"demo"}).status == 2);
}

}  // namespace
}  // namespace baize::testing::outside_in
