// Books that were written once and checked in. Every release must open them whole.

#include <doctest/doctest.h>
#include <fmt/core.h>

#include <filesystem>
#include <set>

#include "engine/engine.h"
#include "engine/log/reader.h"
#include "events/text.h"
#include "tests/outside_in/house.h"

namespace baize::testing::outside_in {
namespace {

namespace fs = std::filesystem;

std::set<fs::path> golden_folders() {
  std::set<fs::path> folders;
  for (const auto& entry : fs::directory_iterator(BAIZE_GOLDEN)) {
    if (entry.is_directory()) folders.insert(entry.path());
  }
  REQUIRE_FALSE(folders.empty());
  return folders;
}

struct Copy : House {
  explicit Copy(const fs::path& golden) {
    fs::remove_all(data());
    fs::copy(golden / "books", data(), fs::copy_options::recursive);
  }
};

/// A later release may say more, and never less or otherwise.
bool says_all_of(const Json& answer, const Json& expected) {
  if (answer.type() != expected.type()) return false;
  if (expected.type() == "object") {
    return std::ranges::all_of(expected.keys(), [&](const std::string& key) {
      return answer.has(key) && says_all_of(answer[key], expected[key]);
    });
  }
  return expected.type() == "array"
             ? std::ranges::equal(answer.items(), expected.items(), says_all_of)
             : answer == expected;
}

}  // namespace

TEST_CASE("golden books verify, reconcile, and give the answers that they once gave") {
  for (const fs::path& golden : golden_folders()) {
    INFO(golden.string());
    Copy house(golden);
    CHECK(house.run({"verify"}).status == 0);
    CHECK(house.run({"reconcile"}).status == 0);

    // Time stands where the books left it, so that nothing falls due.
    house.serve();
    const Client owner =
        house.stranger().bearing(std::string(trimmed(*read_file(golden / "token"))));
    const std::string answers = *read_file(golden / "answers.jsonl");
    for (const std::string_view line : split(trimmed(answers), '\n')) {
      const Json kept = Json::parse(line);
      const Client client = kept["key"] == "" ? owner : owner.keyed(kept["key"].text());
      const Json answer =
          client.send(kept["method"].text(), kept["path"].text(), kept["body"].text()).data();
      CHECK_MESSAGE(says_all_of(answer, kept["data"]), kept["path"], " gives ", answer);
    }
  }
}

TEST_CASE("golden books give their balances, and between them hold every kind of event") {
  std::set<const Type*> kinds;
  for (const fs::path& golden : golden_folders()) {
    const Copy house(golden);
    const auto directory = DataDirectory::try_open(house.data());
    const Engine engine(*directory, {.keeps_deadlines = false});
    std::string balances;
    for (const Balance* balance : engine.rows().scan(under<Balance>(), no_limit)) {
      if (balance->amount.is_zero()) continue;
      balances += fmt::format("{} {} {} {}\n", name_of(balance->ledger), to_text(balance->holder),
                              name_of(balance->unit), balance->amount.minor());
    }
    CHECK(balances == *read_file(golden / "balances"));

    EventReader events(engine.archive().log, catalogue());
    for (Position position = 1; position <= engine.position(); ++position)
      kinds.insert(events.at(position).body.type);
  }
  for (const Area& area : catalogue().areas()) {
    for (const EventType& event : area.events)
      CHECK_MESSAGE(kinds.contains(event.type), event.type->full_name(), " is in no golden books");
  }
}

}  // namespace baize::testing::outside_in
