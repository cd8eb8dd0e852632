#include <unistd.h>

#include <csignal>

#include "events/id.h"
#include "tests/cli/weekend.h"
#include "tests/outside_in/stored.h"
#include "tests/support/tampering.h"

namespace baize::testing::outside_in {
namespace {

Json back_up(const House& house) {
  return Json::parse(house.ask({"backup", "--to", house.path("backups"), "--json"}));
}

/// Stops the server, loses the data directory, and serves what the backups alone give.
Json lose_and_restore(Weekend& house, const std::string& flags = "") {
  house.stop();
  remove_tree(house.data());
  const Json made = Json::parse(house.script("baize restore --json --from backups " + flags));
  house.reopen();
  return made;
}

/// The 32 bytes in a person's slot.
std::string key_of(const std::string& person, const std::string& folder) {
  const std::string slots = read_file(folder + "/keys").value();
  const std::uint64_t id = parse_id(person).value().bits;
  return slots.substr(slots.find({reinterpret_cast<const char*>(&id), sizeof id}) + sizeof id, 32);
}

std::string every_byte_of(const Weekend& house) {
  return house.script("find data -type f | sort | xargs sha256sum");
}

TEST_CASE("from a backup alone, staff sign in, read names and trade, with no number used again") {
  Weekend house;
  house.ask({"user", "add", "rita@example.com", "--role", "owner", "--password-stdin"},
            "seven deuce offsuit");
  const std::string key = house.ask({"export", "key"});
  const Json backup = back_up(house);
  const Json lost = house.sell(house.zoe, 300);
  const Client latecomer = house.as("manager");

  const Json made = lose_and_restore(house);
  CHECK(made["position"] == backup["events"]);
  CHECK(made["origin"] != made["parent_origin"]);
  CHECK(house.stranger()
            .post("/api/auth/login",
                  R"({"email":"rita@example.com","password":"seven deuce offsuit"})")
            .outcome() == "ok");
  CHECK(house.rejoin(latecomer).get("/api/v1/players").status == 401);
  CHECK(house.name_of(house.zoe) == "Zoë Quillfeather");
  CHECK(house.ask({"export", "key"}) == key);

  const Json sold = house.sell(house.zoe, 300);
  CHECK(contains(sold["receipt_number"].text(), "-" + made["series"].text() + "-"));
  CHECK(sold["receipt_number"] != lost["receipt_number"]);
  CHECK(made["origin"] == origin_of(parse_id(sold["id"].text()).value()));
  CHECK(house.owner.get("/api/v1/invoices/" + lost["id"].text()).status == 404);
  CHECK_ENDS(house.run({"reconcile", "--strict"}), 0, "");
  CHECK(back_up(house)["backup"]["number"] == 2);
}

TEST_CASE("a backup copies only what is new, and the set place keeps as many as it is told") {
  Weekend house;
  const Game game(house.owner);
  house.owner.post("/api/v1/batch", batch_of(Words(3000, game.batched_buy_in(1))));
  house.stop();
  const std::int64_t whole = back_up(house)["backup"]["new_bytes"].number();
  house.ask({"upkeep", "--backup-to", house.path("backups"), "--keep", "2"});
  house.ask({"token", "--role", "auditor"});
  CHECK(Json::parse(house.ask({"backup", "--json"}))["backup"]["new_bytes"].number() < whole / 4);
  house.ask({"backup"});
  CHECK(house.script("ls backups") == "2\n3\nbackups\nlog\n");
  CHECK(contains(house.script("baize restore --from backups --backup 2 --data new"), "Made new"));
}

TEST_CASE("staff are warned until a place is set, and then every day has its backup") {
  const Weekend house;
  CHECK(contains(house.ask({"status"}), "warning: no place is set for backups"));
  CHECK(!contains(house.ask({"status"}), "takes 0"));
  house.ask({"upkeep", "--backup-to", house.path("backups")});
  const auto backed_up_to = [&] {
    return house.owner.get("/api/v1/status").data()["backup"]["position"].number();
  };
  wait_until("the first backup is made", [&] { return backed_up_to() > 0; });
  CHECK(!contains(house.ask({"status"}), "no place is set"));

  house.sell(house.zoe, 100);
  house.move_to("2026-03-09T12:00:00Z");
  const Json close = house.owner.get("/api/v1/closes/2026-03-08").data()["close"];
  wait_until("the close is backed up", [&] { return close["position"] == backed_up_to(); });
  CHECK(contains(house.as("metrics").get("/metrics").body,
                 "baize_backup_position " + close["position"].json() + "\n"));
}

TEST_CASE("a backup or a restore that would lose something is refused") {
  Weekend house;
  house.either_way();
  const std::string backups = house.path("backups");
  CHECK_ENDS(house.run({"backup"}), 2, "");
  CHECK_ENDS(house.run({"backup", "--to", house.data() + "/in"}), 2, "would be lost with it");
  CHECK_ENDS(house.run({"backup", "--to", house.path("")}), 2, "holds other files");
  back_up(house);
  CHECK_ENDS(House().run({"backup", "--to", backups}), 1, "Choose another folder");
  CHECK_ENDS(house.run({"restore", "--from", backups}), 2, "is not empty");

  const auto restore = [&](Words flags) {
    flags.insert(flags.begin(), {"restore", "--data", house.path("new"), "--from"});
    return Process(std::move(flags)).wait();
  };
  CHECK_ENDS(restore({house.path("typo")}), 3, "holds no Baize backups");
  CHECK_ENDS(restore({backups, "--backup", "7"}), 2, "The folder holds: 1");
  CHECK_ENDS(restore({backups, "--until", "9000"}), 2, "ends at position");
  edit_file(largest_file(backups + "/log/shared_checksum", ".sst"),
            [](std::string& bytes) { bytes.at(100) ^= 1; });
  CHECK_ENDS(restore({backups}), 3, "backup 1 does not verify");
  CHECK(!exists(house.path("new")));
}

TEST_CASE("restore --until keeps whole commits up to that position") {
  Weekend house;
  const Game game(house.owner);
  const auto before = house.owner.post(game.buy_ins, game.buy_in(500)).position();
  house.owner.post("/api/v1/batch", batch_of(Words(3, game.batched_buy_in(1))));
  back_up(house);
  CHECK(lose_and_restore(house, "--until " + std::to_string(before + 2))["position"] == before);
  CHECK(house.owner.get(game.path).data()["chips_taken"] == 500);
  CHECK_ENDS(house.run({"backup", "--to", house.path("backups")}), 1, "Choose another folder");
}

TEST_CASE("an erasure leaves no name or key in any file, and no earlier backup brings it back") {
  Weekend house;
  back_up(house);
  const std::string key = key_of(house.zoe, house.data());
  REQUIRE(key == key_of(house.zoe, house.path("backups/1")));
  copy_tree(house.path("backups/1/keys"), house.path("keys"));
  house.erase(house.zoe);
  back_up(house);
  CHECK(key_of(house.zoe, house.path("backups/1")) == std::string(32, '\0'));

  SUBCASE("in the books") {}
  SUBCASE("after a restore") { lose_and_restore(house, "--backup 1"); }
  SUBCASE("after a restore of a backup that still has the key") {
    rename_tree(house.path("keys"), house.path("backups/1/keys"));
    lose_and_restore(house, "--backup 1");
  }
  CHECK(house.name_of(house.zoe) == "Erased Member");
  CHECK(house.name_of(house.bart) == "Bartholomew");
  CHECK(!contains(house.ask({"export", "events"}), "Quillfeather"));
  house.stop();
  CHECK_ENDS(house.run({"verify"}), 0, "Verified");
  const std::string stored = everything_in(house.data());
  CHECK(contains(stored, key_of(house.bart, house.data())));
  for (const std::string& gone : Words{key, "Quillfeather", "zoe@post"})
    CHECK(!contains(stored, gone));
}

TEST_CASE("salvage keeps what is whole, says what is not, and leaves the damage as it was") {
  Weekend house;
  const Game game(house.owner);
  const auto sound = house.owner.post(game.buy_ins, game.buy_in(1)).position();
  house.stop();
  house.reopen();
  house.owner.post("/api/v1/batch", batch_of(Words(1000, game.batched_buy_in(1))));
  const auto last = house.owner.post(game.buy_ins, game.buy_in(1)).position();
  CHECK_ENDS(house.run({"salvage", "--to", house.path("saved")}), 3, "Stop its server first");
  house.stop();
  house.script("mv data sound");

  const std::string log = house.data() + "/log";
  const auto salvaged = [&](const std::function<void()>& damage) {
    house.script("rm -rf data saved; cp -a sound data");
    damage();
    const std::string before = every_byte_of(house);
    const Finished end = house.run({"salvage", "--to", house.path("saved"), "--json"});
    REQUIRE_MESSAGE(!end.out.empty(), end.err);
    CHECK(end.status == (end.json()["damage"].is_null() ? 0 : 1));
    CHECK(every_byte_of(house) == before);
    CHECK(contains(house.script("export BAIZE_DATA=saved; baize verify; baize reconcile\n"
                                "baize replay --day 2026-03-06"),
                   "Zoë Quillfeather"));
    return end.json();
  };

  const Json changed = salvaged([&] {
    rewrite_event(log, sound + 500, false, [](std::string& bytes) { bytes.at(40) ^= 1; });
  });
  CHECK(changed["position"] == sound);
  CHECK(changed["losses"].each("last").json() ==
        fmt::format("[{},{},{}]", sound + 499, sound + 500, last));
  CHECK(contains(changed["stranded"][0]["text"].text(), "Ana bought in"));

  const std::map<std::string, std::function<void(std::string&)>> harms{
      {"first page zeroed", [](std::string& bytes) { bytes.replace(0, 4096, 4096, '\0'); }},
      {"middle zeroed",
       [](std::string& bytes) { bytes.replace(bytes.size() / 2, 4096, 4096, '\0'); }},
      {"truncated", [](std::string& bytes) { bytes.resize(bytes.size() / 2); }}};
  for (const auto& harm : harms) {
    CAPTURE(harm.first);
    const Json made = salvaged([&] { edit_file(largest_file(log, ".sst"), harm.second); });
    CHECK(made["position"] == sound);
    CHECK(made["losses"].items().back()["last"] == last);
  }
  for (const std::string file : {"log/CURRENT", "log/MANIFEST-*", "head"}) {
    CAPTURE(file);
    const Json made = salvaged([&] { house.script("rm data/" + file); });
    CHECK(made["position"] == last);
    CHECK(made["damage"].is_null() == (file != "head"));
  }
}

TEST_CASE("a rebuild that is killed harms nothing") {
  OpenHouse house;
  house.owner.post("/api/v1/batch", batch_of(Words(10'000, house.game.batched_buy_in(1))));
  const std::string verified = house.ask({"verify"});
  REQUIRE(house.owner.post("/api/v1/runs", R"({"tool":"rebuild"})").outcome() == "ok");
  house.signal(SIGKILL);
  house.wait();
  for (const int milliseconds : {20, 40, 60, 90}) {
    Process rebuild({"rebuild", "--data", house.data()});
    usleep(milliseconds * 1000);
    rebuild.signal(SIGKILL);
    rebuild.wait();
    CHECK_ENDS(house.run({"rebuild", "--dry-run"}), 0, "would change none");
  }
  CHECK(house.ask({"verify"}) == verified);
}

TEST_CASE("rebuild takes an area, and names the areas when it is given another") {
  Weekend house;
  house.either_way();
  const auto rows = [&](const Words& command) {
    return Json::parse(house.ask(command))["rows"].number();
  };
  const auto invoices = rows({"rebuild", "invoice", "--dry-run", "--json"});
  CHECK(invoices >= 2);
  CHECK(invoices < rows({"rebuild", "--dry-run", "--json"}));
  CHECK_ENDS(house.run({"rebuild", "invoice"}), 0, "Rebuilt every row");
  CHECK_ENDS(house.run({"rebuild", "kitchen"}), 2, "wallet");
}

}  // namespace
}  // namespace baize::testing::outside_in
