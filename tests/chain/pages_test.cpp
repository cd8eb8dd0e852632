#include "gateway/core/pages.h"

#include <doctest/doctest.h>

#include <random>

#include "gateway/core/eras.h"
#include "tests/chain/enrolled.h"

namespace baize::testing {

TEST_CASE("pages give back what a map would, through saves, splits and erasures") {
  Enrolled core;
  std::mt19937 random(5);
  std::map<Position, Instant> model;
  for (int round = 0; round < 6; ++round) {
    core::Pages pages(core.database, core.store.id);
    Overlay changes(&pages);
    for (int change = 0; change < 1500; ++change) {
      const Position key = static_cast<Position>(random() % 4000) - 100;
      if (random() % 3 == 0 || (round == 4 && key > 1000 && key < 3000)) {
        model.erase(key);
        changes.erase<Undone>(key);
      } else {
        changes.put(Undone{key, model[key] = Instant{change}});
      }
    }
    pages.save(changes);

    for (int probe = 0; probe < 50; ++probe) {
      const auto low = static_cast<Position>(random() % 4000);
      const auto high = low + static_cast<Position>(random() % 2000);
      const std::size_t limit = 1 + (random() % 900);
      std::vector<Undone> expected;
      for (auto at = model.upper_bound(low); at != model.end() && at->first < high; ++at)
        expected.push_back({at->first, at->second});
      const bool backwards = probe % 2 == 0;
      if (backwards) std::ranges::reverse(expected);
      expected.resize(std::min(expected.size(), limit));
      const auto range = under<Undone>().above(low).below(high);
      REQUIRE((copies(pages.scan(backwards ? range.reversed() : range, limit)) == expected));
      REQUIRE((pages.find<Undone>(low) != nullptr) == model.contains(low));
    }
  }
  CHECK(core.postgres.ask("SELECT count(*) > 5 FROM baize_core.pages") == "true");
}

TEST_CASE("a restored log is grafted on so that no origin and position name two events") {
  using core::Eras;
  const Eras first{{7, 1}};
  const Eras restored{{7, 1}, {8, 51}};
  CHECK(core::shared_until(first, restored) == 50);
  CHECK(core::shared_until(restored, {{7, 1}, {9, 71}}) == 50);
  CHECK(core::shared_until({}, restored) == 0);

  CHECK((core::grafted({}, 0, restored, false) == restored));
  CHECK((core::grafted(first, 50, restored, true) == restored));
  // Core had only 30 of them.
  CHECK((core::grafted(first, 30, restored, false) == restored));
  // It had gone its own way after 30, and was restored only later.
  CHECK((core::grafted(first, 30, restored, true) == Eras{{7, 1}, {8, 31}}));
  // A later backup of the first machine takes the place of the first restore.
  CHECK((core::grafted(restored, 50, {{7, 1}, {9, 71}}, true) == Eras{{7, 1}, {9, 71}}));

  for (const Eras& unsound :
       {Eras{}, Eras{{7, 2}}, Eras{{0, 1}}, Eras{{7, 1}, {7, 5}}, Eras{{7, 1}, {8, 1}}})
    CHECK_FALSE(core::are_sound(unsound));
}

}  // namespace baize::testing
