#include <doctest/doctest.h>

#include <algorithm>
#include <filesystem>
#include <fstream>

#include "tests/cli/either_way.h"
#include "tests/outside_in/house.h"
#include "tests/support/histories.h"
#include "tests/support/online_room.h"

namespace baize::testing::outside_in {
namespace {

std::string write(const House& house, const std::string& name, const std::string& text) {
  std::string path = house.path(name);
  std::filesystem::create_directories(std::filesystem::path(path).parent_path());
  std::ofstream(path, std::ios::binary) << text;
  return path;
}

std::string numbered(int number) {
  return with(holdem_history, "#501", "#" + std::to_string(number));
}

}  // namespace

TEST_CASE("import feed takes a file of several requests whole, or not at all") {
  House house;
  either_way(house);
  const std::string feed = house.ask({"feed", "add", "Online", "--money-type", "2=JPY"});
  std::string lines = "\xef\xbb\xbf{\"event\":\"OnGetCash\",\"data\":{}}\r\n\n";
  OnlineRoom room(1, {}, [&](const OnlineRoom::Sent& sent) { lines += sent.line(); });
  for (int hand = 0; hand < 1200; ++hand) room.play_hand();
  room.close();
  REQUIRE(lines.size() > 4 << 20);

  const Finished bad = house.run({"import", "feed", "-", "--feed", feed}, lines + "{\"event\":");
  CHECK(bad.status == 2);
  CHECK(contains(bad.err, "Line " + std::to_string(std::ranges::count(lines, '\n') + 1) +
                              ": it is not one JSON object."));
  CHECK(house.run({"feed", "list", "--json"}).json()["feeds"][0]["hands"] == 0);

  const Words import{"import", "feed",    write(house, "day.jsonl", lines), "--feed", "Online",
                     "--json", "--strict"};
  const Json first = Json::parse(house.ask(import));
  CHECK(first["hands"] == 1200);
  CHECK(first["ignored"] == 1);
  CHECK(first["findings"].size() == 0);
  CHECK(Json::parse(house.ask(import))["duplicates"] == first["events"]);
  CHECK(house.run({"reconcile", "--strict"}).status == 0);

  house.ask({"export", "journal", "--format", "hledger", "--to", house.path("books.journal")});
  const Finished yen = shell(house.path(""),
                             "hledger -f books.journal check commodities && hledger -f "
                             "books.journal balance -N feed:rake cur:JPY");
  CHECK(contains(yen.out, "-" + std::to_string(room.totals[2].rake) + " JPY"));
}

TEST_CASE("import hands walks folders, skips what it has seen, and says what it cannot read") {
  House house;
  either_way(house);
  write(house, "hands/a.txt",
        holdem_history + "\n\n" + with(numbered(502), "Rake $0.15", "Rake $0.10"));
  const std::string second =
      write(house, "hands/old/b.txt", holdem_history + with(numbered(503), "bets $2", "bets lots"));
  write(house, "hands/old/play.txt", with(with(numbered(504), "$", ""), " USD", ""));
  write(house, "hands/.hidden", "rubbish");

  const Json dry =
      Json::parse(house.ask({"import", "hands", house.path("hands"), "--json", "--dry-run"}));
  const Json real = Json::parse(house.ask({"import", "hands", house.path("hands"), "--json"}));
  CHECK(dry == real);
  CHECK(real.keys() == Words{"hands", "duplicates", "rake", "findings"});
  CHECK(real["hands"] == 3);
  CHECK(real["duplicates"] == 1);
  CHECK(real["rake"].json() == R"({"USD":25})");
  CHECK(real["findings"].each("code").json() == R"(["chips_mismatch","unreadable"])");
  CHECK(real["findings"].each("line").json() == "[28,41]");
  CHECK(real["findings"][1]["file"] == second);

  const std::string mended = write(house, "mended.txt", numbered(502));
  const Finished skipped = house.run({"import", "hands", mended, "--strict"});
  CHECK(skipped.status == 1);
  CHECK(contains(skipped.out, "mended.txt:1: Hand 502 has been reported with other figures."));
  CHECK(house.run({"reconcile", "--strict"}).status == 1);
  CHECK(house.run({"import", "hands", mended, "--replace", "--strict"}).status == 0);
  CHECK(house.run({"reconcile", "--strict"}).status == 0);

  CHECK(house.run({"import", "hands", house.path("hands/.hidden")}).status == 2);
  CHECK(house.run({"import", "hands", house.path("nowhere")}).status == 2);
}

TEST_CASE("a history too long for one request is cut between hands") {
  const House house;
  std::string text;
  for (int number = 1; number <= 1500; ++number) text += with(numbered(number), "\n", "\r\n");
  const Json result =
      house
          .run({"import", "hands", "-", "--json"}, text + with(numbered(0), "bets $2", "bets lots"))
          .json();
  CHECK(result["hands"] == 1500);
  CHECK(result["findings"].each("line").json() == "[37516]");
}

}  // namespace baize::testing::outside_in
