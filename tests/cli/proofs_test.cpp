#include <fmt/format.h>

#include "engine/base64.h"
#include "events/text.h"
#include "tests/cli/weekend.h"
#include "tests/outside_in/stand_in.h"

namespace baize::testing::outside_in {
namespace {

/// Debian's Python has the library for Ed25519, and the first on the path may not.
Finished independently(const std::string& kind, const std::string& key, const std::string& file) {
  return Process("/usr/bin/python3", {"tests/outside/check_proof.py", kind, key, file}, "", {})
      .wait();
}

Finished with_no_books(Words arguments) {
  const Scratch scratch;
  return Process(std::move(arguments), "", {"BAIZE_DATA=" + scratch / "none"}).wait();
}

std::string saved_proof(const Weekend& house) {
  const Json proof = house.owner.get("/api/v1/invoices/" + house.friday_invoice + "/proof").data();
  return house.file("receipt.tlog-proof", proof["proof"].text());
}

/// The contents of a page's code blocks in one language.
std::string blocks_of(const std::string& page, const std::string& language) {
  const std::string text = read_file(page).value();
  std::string code;
  bool inside = false;
  for (const auto line : split(text, '\n')) {
    if (line.starts_with("```")) {
      inside = line == "```" + language;
    } else if (inside) {
      code.append(line).append("\n");
    }
  }
  return code;
}

TEST_CASE("a log extends its checkpoint, unless it was shortened or rewritten with sound hashes") {
  Weekend house;
  house.stop();
  copy_tree(house.data(), house.path("earlier"));
  house.reopen();
  house.sell(house.zoe, 5000);
  house.stop();
  const Words verify{"verify", "--checkpoint",
                     house.file("note", house.run({"export", "checkpoint"}).out)};
  bool served = false;
  SUBCASE("with no server") {}
  SUBCASE("through a server") { served = true; }
  const auto after_selling = [&](std::initializer_list<int> amounts) {
    house.reopen();
    for (const int amount : amounts) house.sell(house.zoe, amount);
    if (!served) house.stop();
    CHECK(house.run({"verify"}).status == 0);
    const Finished end = house.run(verify);
    if (served) house.stop();
    return end;
  };

  CHECK_ENDS(after_selling({100}), 0, "which extend the checkpoint");
  remove_tree(house.data());
  rename_tree(house.path("earlier"), house.data());
  CHECK_ENDS(after_selling({}), 1, "fault: history has been shortened");
  CHECK_ENDS(after_selling({50, 100}), 1, "fault: history has been rewritten");
}

TEST_CASE("a checkpoint holds under its own key alone, and survives being mailed") {
  Weekend house;
  house.either_way();
  const House other;
  house.script("baize export key > key; baize export checkpoint | sed 's/$/\\r/' > note");
  const std::string theirs = house.file("theirs", other.run({"export", "checkpoint"}).out);
  const auto verify = [&](const std::string& note, const std::string& key) {
    return house.run({"verify", "--checkpoint", note, "--key", key});
  };

  CHECK_ENDS(verify(house.path("note"), house.path("key")), 0, "extend the checkpoint");
  CHECK_ENDS(verify(house.path("note"), other.ask({"export", "key"})), 1, "is not signed by");
  CHECK_ENDS(house.run({"verify", "--checkpoint", theirs}), 1, "is not signed by");
  CHECK_ENDS(verify(house.path("key"), house.path("key")), 2, "must be a signed note");
}

TEST_CASE("a script that knows only the format checks a checkpoint and a receipt's proof") {
  const Weekend house;
  // The example in c2sp.org/signed-note.
  const std::string example = house.file(
      "example",
      "This is an example message.\n\n— example.com/foo Uw2QOkn8srV1yJGh2VYRlL1Tnagv1YEq6TfXppzi2ON"
      "ncAlTgK7Ztg1ERYNZXsYjOBH3mFXmRKuwHjG1Yu72IneyaQM=\n");
  CHECK_ENDS(
      independently("note", "example.com/foo+530d903a+AekyeRrm56hApGFkyQR4ZCbV54Id2LKaANYcrnKv3U2k",
                    example),
      0, "This is an example message.\n");

  const std::string key = house.ask({"export", "key"});
  const Json log = house.run({"verify", "--json"}).json();
  const Finished note =
      independently("note", key, house.file("note", house.run({"export", "checkpoint"}).out));
  const auto lines = split(note.out, '\n');
  REQUIRE(note.status == 0);
  CHECK(lines.at(1) == log["events"].json());
  CHECK(log["root"] == to_hex(from_base64(lines.at(2)).value()));

  const std::string proof = saved_proof(house);
  const Json close = house.owner.get("/api/v1/closes/2026-03-06").data()["close"];
  CHECK_ENDS(independently("proof", key, proof), 0, " of " + close["position"].json() + "\n");
  CHECK_ENDS(with_no_books({"verify", "--proof", proof, "--key", key}), 0, "for 24.00 EUR");

  house.script(R"(sed -i -E '2s/^(.{200})A/\1B/; t; 2s/^(.{200})./\1A/' receipt.tlog-proof)");
  CHECK_ENDS(independently("proof", key, proof), 1, "does not lead to the root");
  CHECK_ENDS(with_no_books({"verify", "--proof", proof, "--key", key}), 1, "does not lead");
}

TEST_CASE("each close's checkpoint reaches a folder and a webhook") {
  const StandIn webhook;
  const Weekend house;
  make_folder(house.path("notes"));
  house.ask({"upkeep", "--checkpoint-to", house.path("notes"), "--checkpoint-webhook",
             webhook.origin() + "/closes"});
  const Heard saturday = webhook.heard(1);
  CHECK(saturday.headers.at("baize-day") == "2026-03-07");
  CHECK(house.owner.get("/api/v1/closes/2026-03-07").data()["checkpoint"] == saturday.body);
  CHECK(house.script("cat notes/2026-03-07-*.checkpoint") == saturday.body);

  house.sell(house.zoe, 100);
  house.move_to("2026-03-09T12:00:00Z");
  CHECK(webhook.heard(2).headers.at("baize-day") == "2026-03-08");
  CHECK(contains(house.script("baize verify --checkpoint notes/2026-03-08-*"), "extend"));
  CHECK_ENDS(house.run({"upkeep", "--checkpoint-to", house.path("typo")}), 2, "folder that exists");
}

TEST_CASE("a night's bundle verifies and replays with no books, and names nobody") {
  Weekend house;
  house.either_way();
  const std::string key = house.ask({"export", "key"});
  const std::string bundle = house.path("night");
  house.ask({"export", "night", "--day", "yesterday", "--to", bundle});

  CHECK_ENDS(with_no_books({"verify", "--bundle", bundle, "--key", key}), 0,
             "holds every event of 2026-03-07");
  const Finished told = with_no_books({"replay", "--bundle", bundle, "--key", key});
  CHECK_ENDS(told, 0, "Person ");
  CHECK_ENDS(told, 0, " 10.50    34.50  EUR");

  std::string contents = read_file(bundle).value();
  const std::string text = contents;
  for (const auto line : split(trimmed(text), '\n')) {
    for (const Json& event : Json::parse(line.substr(line.find(' ')))["events"].items())
      contents += from_base64(event.text()).value();
  }
  CHECK(contains(contents, "Table"));
  for (const char* personal : {"Quillfeather", "Bartholomew", "AUTH-2"})
    CHECK(!contains(contents + told.out, personal));
  CHECK_ENDS(house.run({"export", "night", "--day", "today", "--to", house.path("open")}), 2, "");
  CHECK(!exists(house.path("open")));
}

TEST_CASE("a bundle fails with a line changed, dropped or moved, and under another key") {
  const Weekend house;
  const Game game(house.owner);
  house.owner.post("/api/v1/batch", batch_of(Words(1100, game.batched_buy_in(1))));
  house.move_to("2026-03-09T12:00:00Z");
  const std::string key = house.ask({"export", "key"});
  // A heading, the opening rows and two pages of events.
  REQUIRE(house.script("baize export night --day 2026-03-08 | tee night | wc -l") == "4\n");
  CHECK_ENDS(with_no_books({"verify", "--bundle", house.path("night"), "--key", key}), 0, "");

  for (const std::string edit : {"1s/EUR/USD/", "2s/3450/3451/", "3s/Person/Parson/", "2d", "3d",
                                 "4d", "3p", "2{h;d};3G", "3{h;d};4G"}) {
    CAPTURE(edit);
    house.script("sed '" + edit + "' night > edited");
    for (const char* tool : {"verify", "replay"})
      CHECK_ENDS(with_no_books({tool, "--bundle", house.path("edited"), "--key", key}), 1,
                 "the bundle ");
  }
  CHECK_ENDS(with_no_books({"verify", "--bundle", house.path("night"), "--key",
                            House().ask({"export", "key"})}),
             1, "is not signed by");
}

TEST_CASE("the commands in the manual's pages on audit and recovery run as they are written") {
  for (const std::string page : {"docs/audit.md", "docs/recovery.md"}) {
    Weekend house;
    saved_proof(house);
    std::ignore = house.file("statement.csv", blocks_of(page, "csv"));
    house.stop();
    const std::string commands = blocks_of(page, "sh");
    CHECK(contains(commands, "baize verify"));
    house.script("player=" + house.zoe + "\n" + commands);
  }
}

}  // namespace
}  // namespace baize::testing::outside_in
