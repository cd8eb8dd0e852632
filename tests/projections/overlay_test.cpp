#include "projections/overlay.h"

#include <algorithm>
#include <map>
#include <random>

#include "schemas/home.h"
#include "tests/support/printing.h"

namespace baize::testing::overlay_test {
namespace {

using home::Standing;
using Model = std::map<std::uint64_t, std::int64_t>;
using Pairs = std::vector<std::pair<std::uint64_t, std::int64_t>>;

class NoRows final : public RowSource {
  [[nodiscard]] const void* lookup(const Type&, const RowKey&) const override { return nullptr; }
  [[nodiscard]] std::vector<RowKey> keys(const Type&, const KeyRange&, std::size_t) const override {
    return {};
  }
};

void change_at_random(Rows& rows, Model& model, std::mt19937& random) {
  for (int step = 0; step < 20; ++step) {
    const PlayerId id{1 + (random() % 30)};
    if (random() % 2 == 0) {
      rows.erase<Standing>(id);
      model.erase(id.bits);
    } else {
      ++rows.edit_or_add(Standing{id}).games;
      ++model[id.bits];
    }
  }
}

void compare_a_scan(const RowSource& rows, const Model& model, std::mt19937& random) {
  const std::uint64_t low = random() % 31;
  const std::uint64_t high = low + 1 + (random() % 31);
  const std::size_t limit = 1 + (random() % 12);
  auto range = under<Standing>().above(PlayerId{low}).below(PlayerId{high});
  Pairs expected(model.upper_bound(low), model.lower_bound(high));
  if (random() % 2 == 0) {
    range = range.reversed();
    std::ranges::reverse(expected);
  }
  expected.resize(std::min(limit, expected.size()));

  Pairs found;
  for (const Standing* row : rows.scan(range, limit))
    found.emplace_back(row->player_id.bits, row->games);
  REQUIRE(found == expected);
}

}  // namespace

TEST_CASE("stacked overlays read as one map, and leave what is under them alone") {
  std::mt19937 random(1);
  const NoRows nothing;
  Overlay base(&nothing);
  Model committed;
  for (int round = 0; round < 300; ++round) {
    Overlay middle(&base);
    Model halfway = committed;
    change_at_random(middle, halfway, random);
    Overlay top(&middle);
    Model latest = halfway;
    change_at_random(top, latest, random);

    compare_a_scan(top, latest, random);
    compare_a_scan(middle, halfway, random);
    compare_a_scan(base, committed, random);
    if (round % 2 == 0) {
      middle.absorb(top);
      base.absorb(middle);
      committed = latest;
    }
  }
}

TEST_CASE("a row that is erased or replaced stays readable until it is released") {
  const NoRows nothing;
  Overlay rows(&nothing);
  const Standing& first = rows.put(Standing{PlayerId{1}, 5});
  const Standing& second = rows.put(Standing{PlayerId{1}, 6});
  rows.erase<Standing>(PlayerId{1});
  CHECK(first.games + second.games == 11);
  CHECK_FALSE(rows.find<Standing>(PlayerId{1}));
  CHECK_THROWS_AS(rows.edit<Standing>(PlayerId{1}), Damage);
}

}  // namespace baize::testing::overlay_test
