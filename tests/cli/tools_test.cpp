#include <doctest/doctest.h>

#include "tests/cli/either_way.h"
#include "tests/cli/ledgers.h"
#include "tests/support/tampering.h"

namespace baize::testing::outside_in {
namespace {

void flip_event(const House& house, Position position) {
  rewrite_event(house.data() + "/log", position, false,
                [](std::string& bytes) { bytes.at(bytes.size() / 2) ^= 1; });
}

TEST_CASE("verify, rebuild and reconcile pass on sound books, and leave the root as it was") {
  House house;
  either_way(house);
  import_ledger(house, friday_ledger());
  const std::string verified = house.ask({"verify"});

  CHECK(verified.starts_with("Verified 15 events. Their root is "));
  CHECK(house.ask({"rebuild"}) == "Rebuilt every row from 15 events.");
  CHECK(house.ask({"reconcile"}).ends_with(" rows agree with 15 events and with the journal."));
  CHECK(house.run({"reconcile", "--apply", "--json"}).json()["repaired"].size() == 0);
  CHECK(house.ask({"verify"}) == verified);
}

TEST_CASE("missing chips are a notice on their own day, which --apply leaves and --strict fails") {
  House house;
  either_way(house);
  import_ledger(house,
                ledger_of("Ana,a,2024-03-01T20:00:00Z,2024-03-01T23:00:00Z,5000,4500,0,-500\n"));

  const Finished end = house.run({"reconcile", "--apply", "--json"});
  CHECK(end.status == 0);
  CHECK(end.json()["notices"].each("check").json() == R"(["chips"])");
  CHECK(house.run({"reconcile", "--strict"}).status == 1);
  CHECK(house.run({"reconcile", "--strict", "--day", "2024-03-01"}).status == 1);
  CHECK(house.run({"reconcile", "--strict", "--day", "2024-03-02"}).status == 0);
}

TEST_CASE("deleting views/ changes no output") {
  const House house;
  import_ledger(house, friday_ledger());
  house.ask({"user", "add", "rita@example.com", "--role", "owner", "--no-password"});
  for (const Words& command : std::vector<Words>{{"replay", "--day", "2024-03-01"},
                                                 {"import", "pokernow", "-", "--unit", "cents"},
                                                 {"user", "list"},
                                                 {"reconcile"},
                                                 {"verify"}}) {
    const std::string before = house.ask(command, friday_ledger());
    remove_tree(house.data() + "/views");
    CHECK(house.ask(command, friday_ledger()) == before);
  }
}

TEST_CASE("one changed bit in any event makes verify exit 1 and name its position") {
  const House house;
  import_ledger(house, friday_ledger());
  for (Position position = 1; position <= 15; ++position) {
    flip_event(house, position);
    const Finished end = house.run({"verify", "--json"});
    CHECK(end.status == 1);
    CHECK(end.json()["faults"][0]["position"] == position);
    flip_event(house, position);
  }
  CHECK(house.run({"verify"}).status == 0);
}

TEST_CASE("a changed event is a fault to every tool, and no rows are made from it") {
  const House house;
  import_ledger(house, friday_ledger());
  flip_event(house, 7);
  remove_tree(house.data() + "/views");

  for (const char* tool : {"verify", "rebuild", "reconcile"}) {
    const Finished end = house.run({tool});
    INFO(tool, ": ", end.out, end.err);
    CHECK(end.status == 1);
    CHECK(end.out.starts_with("fault: the event at position 7 "));
  }
  CHECK(house.run({"serve", "--listen", "127.0.0.1:0"}).status == 3);
}

}  // namespace
}  // namespace baize::testing::outside_in
