#include "engine/store/ceilings.h"

#include <doctest/doctest.h>

#include <algorithm>
#include <random>

namespace baize::testing {
namespace {

RowKey deadline(std::int64_t due, std::uint16_t rule, std::uint64_t subject) {
  return Deadline::key_of(Instant{due}, rule, AnyId{subject});
}

}  // namespace

TEST_CASE("a key with any field above its ceiling is ruled out, and a whole table never is") {
  Ceilings ceilings;
  const auto may_have = [&](const RowKey& key) {
    return ceilings.may_reach(Deadline::schema, {key, key});
  };
  CHECK_FALSE(may_have(deadline(0, 0, 0)));
  ceilings.raise_for(Deadline::schema, deadline(10, 1, 7));
  ceilings.raise_for(Deadline::schema, deadline(-5, 3, 2));
  ceilings = Ceilings(ceilings.bytes());

  CHECK(may_have(deadline(10, 3, 7)));
  CHECK_FALSE(may_have(deadline(11, 1, 2)));
  CHECK_FALSE(may_have(deadline(0, 4, 2)));
  CHECK_FALSE(may_have(deadline(0, 1, 8)));
  CHECK_FALSE(ceilings.may_reach(Deadline::schema, under<Deadline>(Instant{11}).keys));
  CHECK(ceilings.may_reach(Balance::schema, under<Balance>().keys));
  CHECK_THROWS_AS(Ceilings(ceilings.bytes().substr(0, 20)), Damage);
}

TEST_CASE("no range that holds a key is ruled out") {
  std::mt19937 random(1);
  const auto any_key = [&] {
    return deadline(static_cast<int>(random() % 5) - 2, random() % 4, random() % 4);
  };
  for (int round = 0; round < 500; ++round) {
    Ceilings ceilings;
    const std::array keys{any_key(), any_key(), any_key()};
    for (const RowKey& key : {keys[1], any_key()}) ceilings.raise_for(Deadline::schema, key);
    const KeyRange range{std::ranges::min(keys), std::ranges::max(keys)};
    CHECK(ceilings.may_reach(Deadline::schema, range));
  }
}

}  // namespace baize::testing
