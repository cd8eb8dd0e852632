#include <doctest/doctest.h>

#include "tests/cli/either_way.h"
#include "tests/cli/ledgers.h"

namespace baize::testing::outside_in {
namespace {

Json event_count(const House& house) { return house.run({"verify", "--json"}).json()["events"]; }

TEST_CASE("an import prints who pays whom, and the same file again prints the same") {
  House house;
  either_way(house);
  const Finished first = import_ledger(house, friday_ledger());
  CHECK(first.status == 0);
  CHECK(first.err == "");
  CHECK(first.out ==
        "PokerNow 2024-03-01: the night of 2024-03-01, 2 players, EUR 100.00 bought in\n\n"
        "  Ana  +30.00\n"
        "  Bo   -30.00\n\n"
        "Who pays whom (the fewest transfers possible):\n"
        "  Bo  pays  Ana  30.00\n");

  const Finished again = import_ledger(house, friday_ledger());
  CHECK(again.status == 0);
  CHECK(again.out == first.out);
  CHECK(contains(again.err, "already imported"));
  CHECK(event_count(house) == 15);
}

TEST_CASE("--json prints the game and its settlement as the two GETs give them") {
  House house;
  house.serve();
  const Json printed = import_ledger(house, friday_ledger(), {"--json"}).json();
  const Client auditor = house.as("auditor");
  const std::string path = "/api/sessions/" + printed["session"]["id"].text();

  CHECK(printed["session"] == auditor.get(path).data());
  CHECK(printed["settlement"] == auditor.get(path + "/settlement").data());
  CHECK(printed["session"]["players"].each("external_id").json() == R"(["ana-id","bo-id"])");
}

TEST_CASE("--dry-run prints what the import will, and records nothing") {
  House house;
  either_way(house);
  const Finished dry = import_ledger(house, friday_ledger(), {"--dry-run", "--name", "A&B 50%+"});
  CHECK(dry.out.starts_with("A&B 50%+: the night of 2024-03-01"));
  CHECK(event_count(house) == 2);
  CHECK(import_ledger(house, friday_ledger(), {"--name", "A&B 50%+"}).out == dry.out);
}

TEST_CASE("a later export brings its game up to date, and a changed one needs --replace") {
  const House house;
  const auto with_cy = [](const std::string& figures) {
    return friday_ledger() + "Cy,cy-id,2024-03-01T23:00:00Z,2024-03-02T01:00:00Z," + figures;
  };
  const Json first = import_ledger(house, friday_ledger(), {"--json"}).json()["session"];
  const Json later = import_ledger(house, with_cy("900,900,0,0"), {"--json"}).json()["session"];
  CHECK(later["id"] == first["id"]);
  CHECK(later["chips_taken"] == 10'900);

  const Finished changed = import_ledger(house, with_cy("700,700,0,0"));
  CHECK(changed.status == 2);
  CHECK(contains(changed.err, "Use --replace"));
  const Finished replaced = import_ledger(house, with_cy("700,700,0,0"), {"--replace", "--json"});
  CHECK(replaced.json()["session"]["chips_taken"] == 10'700);
}

TEST_CASE("missing chips are a notice, which exits 1 only with --strict") {
  const House house;
  const std::string short_ledger =
      friday_ledger() + "Cy,cy-id,2024-03-01T23:00:00Z,2024-03-02T01:00:00Z,900,650,0,-250";
  const Finished end = import_ledger(house, short_ledger);
  CHECK(end.status == 0);
  CHECK(contains(end.err, "The chip difference is -2.50."));
  CHECK(import_ledger(house, short_ledger, {"--strict"}).status == 1);
  CHECK(house.ask({"reconcile"}).starts_with("notice: "));
  CHECK(house.run({"reconcile", "--strict"}).status == 1);
}

TEST_CASE("without --unit, the refusal shows what the first amount would mean either way") {
  const House house;
  const Finished end = house.run({"import", "pokernow", "-"}, friday_ledger());
  CHECK(end.status == 2);
  CHECK(contains(end.err, "50.00 EUR with unit cents and 5,000.00 EUR with unit whole"));
}

TEST_CASE("of several files, the sound ones are imported and each of the others is named") {
  House house;
  either_way(house);
  replace_file(house.path("wrong.csv"),
               ledger_of("Di,di-id,2024-04-05T20:00:00Z,2024-04-05T21:00:00Z,100,100,0,7\n"));
  replace_file(house.path("huge.csv"), std::string((4 << 20) + 1, 'a'));
  replace_file(house.path("friday.csv"), friday_ledger());
  const Finished end =
      house.run({"import", "pokernow", house.path("wrong.csv"), house.path("absent.csv"),
                 house.path("huge.csv"), house.path("friday.csv"), "--unit", "cents"});

  CHECK(end.status == 2);
  CHECK(end.out.starts_with("PokerNow 2024-03-01: "));
  CHECK(contains(end.err, "wrong.csv: "));
  CHECK(contains(end.err, "absent.csv: No such file or directory"));
  CHECK(contains(end.err, "huge.csv: The file is larger than 4194304 bytes."));
  CHECK(event_count(house) == 15);
}

}  // namespace
}  // namespace baize::testing::outside_in
