#include "events/flat.h"

#include <fmt/core.h>

#include <cstdio>
#include <random>

#include "events/compare.h"
#include "events/errors.h"
#include "events/generator/model.h"
#include "tests/schemas/sample.h"
#include "tests/support/printing.h"
#include "tests/support/scratch.h"

namespace baize::testing {
namespace {

using namespace sample;

Everything filled() {
  return {.flag = true,
          .count = 0,
          .amount = cents(0),
          .rake = Rate{50'000},
          .at = Instant{-1},
          .day = Day{-3},
          .player_id = PlayerId{~0ULL},
          .suit = Suit::clubs,
          .name = "",
          .password = "é",
          .digest = Digest{1, 2},
          .bytes = std::string("\0\xff", 2),
          .secret = Sealed{"xyz"},
          .part = Part{"a", 1},
          .parts = {{"b", 2}, {"", 0}},
          .amounts = std::vector{cents(-1), cents(5)},
          .suits = {Suit::hearts},
          .words = {"one", ""}};
}

void flatc(const std::string& arguments) {
  REQUIRE(std::system(("flatc -I schemas " + arguments).c_str()) == 0);  // NOLINT
}

/// What the generator says of one table.
std::string complaint_about(const std::string& table) {
  const Scratch scratch;
  replace_file(scratch / "x.fbs", "include \"attributes.fbs\"; namespace baize.x; " + table);
  flatc(fmt::format("-b --schema --bfbs-builtins --bfbs-filenames {0} -o {0} {0}x.fbs",
                    scratch / ""));
  try {
    generator::read_schema("x", *read_file(scratch / "x.bfbs"));
  } catch (const std::runtime_error& error) {
    return error.what();
  }
  return "";
}

}  // namespace

TEST_CASE("every kind of field survives, and a zero is not an absence") {
  CHECK(decode<Everything>(encode(filled())) == filled());
  CHECK(decode<Everything>(encode(Everything{})) == Everything{});
  CHECK(
      decode<Everything>(encode(Everything{.amounts = std::vector<Money>()})).amounts.has_value());
}

TEST_CASE("decoding into a used object leaves nothing of the last value") {
  Everything object = filled();
  decode(encode(Everything{}), Everything::schema, &object);
  CHECK(object == Everything{});
}

TEST_CASE("bytes are read at any alignment") {
  const std::string padded = "x" + encode(filled());
  CHECK(decode<Everything>(std::string_view(padded).substr(1)) == filled());
}

TEST_CASE("flatc reads our bytes, and we read flatc's") {
  const Scratch scratch;
  const auto common = fmt::format(
      "--root-type baize.sample.Everything -o {} tests/schemas/sample.fbs", scratch / "");
  replace_file(scratch / "value.bin", encode(filled()));
  flatc(fmt::format("--json --strict-json --raw-binary {} -- {}", common, scratch / "value.bin"));
  CHECK(read_file(scratch / "value.json")->find(R"("rake": 50000)") != std::string::npos);

  remove_tree(scratch / "value.bin");
  flatc(fmt::format("--binary {} {}", common, scratch / "value.json"));
  CHECK(decode<Everything>(*read_file(scratch / "value.bin")) == filled());
}

TEST_CASE("a field added later reads as its default, and leaves a request's fingerprint alone") {
  CHECK(decode<LaterPart>(encode(Part{"a", 1})) == LaterPart{"a", 1, std::nullopt, 3});
  CHECK(decode<Part>(encode(LaterPart{"a", 1, "red", 9})) == Part{"a", 1});

  const auto canonical = [](Ref value) {
    std::string bytes;
    append_canonical(bytes, value);
    return bytes;
  };
  CHECK(canonical(Part{"a", 1}) == canonical(LaterPart{"a", 1}));
  CHECK(canonical(Part{"a", 1}) != canonical(LaterPart{"a", 1, ""}));
  CHECK(canonical(Everything{.words = {"ab", "c"}}) != canonical(Everything{.words = {"a", "bc"}}));
}

TEST_CASE("an unknown enum value and bad UTF-8 are damage") {
  // NOLINTNEXTLINE(*EnumCast*)
  CHECK_THROWS_AS(decode<Everything>(encode(Everything{.suit = static_cast<Suit>(2)})), Damage);
  CHECK_THROWS_AS(decode<Everything>(encode(Everything{.name = "\xff"})), Damage);
  CHECK_THROWS_AS(decode<Everything>(""), Damage);
}

TEST_CASE("mangled bytes give damage or a sound value, and nothing worse") {
  std::mt19937 random(1);
  int damaged = 0;
  for (int round = 0; round < 5000; ++round) {
    std::string bytes = encode(filled());
    for (auto flips = 1 + (random() % 3); flips > 0; --flips)
      bytes[random() % bytes.size()] = static_cast<char>(random());
    if (round % 8 == 0) bytes.resize(random() % bytes.size());
    try {
      const auto value = decode<Everything>(bytes);
      REQUIRE(decode<Everything>(encode(value)) == value);
    } catch (const Damage&) {
      ++damaged;
    }
  }
  CHECK(damaged > 1000);
}

TEST_CASE("two rows are told apart by their first differing field") {
  Everything other = filled();
  CHECK_FALSE(first_difference(filled(), other));
  other.amount.reset();
  other.words.clear();
  const auto difference = first_difference(filled(), other);
  CHECK(difference->field == "amount");
  CHECK(difference->expected == "0");
  CHECK(difference->found == "null");
}

TEST_CASE("the generator keeps clear personal text out of events and rows, however deep") {
  CHECK(complaint_about("table A (event: 1) { name: [ubyte] (sealed); }").empty());
  CHECK(complaint_about("table A { name: string (personal); } table B (row: 1) { all: [A]; }") ==
        "B: an event or a row must seal personal text");
  CHECK(complaint_about("table A (event: 1, says: \"{who}\") { n: long; }") ==
        "A has no field 'who'");
  CHECK(complaint_about("table A { price: double; }") == "A.price: no such field type");
}

}  // namespace baize::testing
