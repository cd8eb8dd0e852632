#include <doctest/doctest.h>

#include <filesystem>

#include "events/json_writer.h"
#include "events/text.h"
#include "tests/outside_in/house.h"

namespace baize::testing::outside_in {

TEST_CASE("a name that would be markup, a formula or a line of its own stays text everywhere") {
  const std::string name = "=cmd|'/c x'!A1,<b>\"\r\nFORGED\x1b[2J";
  const std::string named = R"({"name":)" + json_string(name) + "}";
  House house;
  house.serve({"--verbose"});
  const Client owner = house.as("owner", {"--name", name});
  const Game game(owner);
  const std::string player = owner.post(game.path + "/players", named).id();
  owner.post(game.buy_ins, R"({"amount":5,"player_id":")" + player + "\"}");
  owner.get("/api/v1/players?q=%0AFORGED");

  for (const Words& command : {Words{"replay", "--day", "today"}, Words{"token", "list"}}) {
    const std::string said = house.ask(command);
    CHECK(contains(said, "FORGED"));
    CHECK(said.find_first_of("\r\x1b") == std::string::npos);
    CHECK_FALSE(contains(said, "\nFORGED"));
  }
  const std::string events = house.ask({"export", "events"});
  for (const auto line : split(events, '\n')) CHECK(Json::parse(line).has("position"));
  CHECK(contains(events, json_string(name)));

  house.ask({"export", "all", "--to", house.path("all")});
  const Finished cells = shell(house.path("all"), R"(python3 -c '
import csv, glob
cells = [c for f in glob.glob("**/*.csv", recursive=True)
         for row in csv.reader(open(f, newline="", encoding="utf-8-sig")) for c in row]
print(any("FORGED" in c for c in cells), [c for c in cells if c.startswith(("=", "FORGED"))])')");
  CHECK(cells.out == "True []\n");
  CHECK_FALSE(contains(house.stop().err, "FORGED"));
}

TEST_CASE("whatever the umask, nobody else can reach the keys, in the books or in a backup") {
  const Scratch folder;
  const Finished made = shell(folder / "", R"(umask 000
    export BAIZE_DATA=books
    baize init --currency EUR --zone UTC
    baize demo
    baize backup --to backups
    baize restore --from backups --data restored
    baize salvage --to salvaged)");
  REQUIRE_MESSAGE(made.status == 0, made.err);

  namespace fs = std::filesystem;
  int keys = 0;
  for (const auto& entry : fs::recursive_directory_iterator(folder / "")) {
    INFO(entry.path().string());
    const auto mode = static_cast<int>(entry.status().permissions());
    if (entry.path().parent_path() / "" == folder / "") CHECK(mode == 0700);
    if (!contains(entry.path().filename().string(), "key")) continue;
    CHECK(mode == 0600);
    ++keys;
  }
  CHECK(keys == 8);
}

}  // namespace baize::testing::outside_in
