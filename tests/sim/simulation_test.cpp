#include "tests/sim/simulation.h"

#include <doctest/doctest.h>
#include <fmt/format.h>

#include <algorithm>

#include "tests/sim/coverage.h"
#include "tests/sim/rehearsal.h"

namespace baize::sim {
namespace {

std::string listed(const std::vector<std::string>& items) {
  return fmt::format("{}", fmt::join(items, "\n"));
}

}  // namespace

TEST_CASE("the plays go as written, and have every command of the route table accepted") {
  Report report;
  Stage stage(Chance(1), report, nullptr);
  CHECK(listed(rehearse(stage)) == "");
  CHECK(listed(commands_left_out(report)) == "");
}

TEST_CASE("a seed gives the same run each time, and another seed does not") {
  const auto fingerprint = [](std::uint64_t seed) {
    Report report;
    simulate(seed, report);
    return report.fingerprint;
  };
  const std::array first{fingerprint(1), fingerprint(2), fingerprint(3)};
  CHECK(first == std::array{fingerprint(1), fingerprint(2), fingerprint(3)});
  CHECK(first[0] != first[1]);
}

TEST_CASE("crashes land in every place") {
  Report report;
  const auto some_have_none = [&] { return std::ranges::count(report.crashes_by_place, 0) > 0; };
  for (std::uint64_t seed = 1; seed <= 100 && some_have_none(); ++seed) simulate(seed, report);
  CHECK_FALSE(some_have_none());
}

}  // namespace baize::sim
