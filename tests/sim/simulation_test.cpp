#include "tests/sim/simulation.h"

#include <doctest/doctest.h>
#include <fmt/ranges.h>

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

TEST_CASE("seeds that have found a fault pass") {
  const std::map<std::uint64_t, std::string> faults{
      {3, "the nightly backup wrote to a full disk"},
      {5, "a torn last write kept the books shut on a full disk"},
      {10, "a retry after a merge of players was taken for another request"},
      {15, "a walk over the rows ended quietly at a damaged block"},
      {16, "a walk over the rows ended quietly at a damaged block"},
      {19, "a restore that was cut short stood in the way of the next"},
      {23, "a walk over the rows ended quietly at a damaged block"},
      {29, "keys were trusted after their sync had failed"},
      {30, "a player left seated for months had a charge for each interval, each slower to record"},
      {182, "a torn last write that was set aside failed the next backup"},
      {274, "an event was recorded without its key, after an erasure's sync had failed"},
      {488, "a power cut while a torn write was being set aside failed the next backup"},
      {718, "a torn end of RocksDB's manifest kept the books shut"}};
  for (const auto& fault : faults) {
    INFO("seed ", fault.first, ": ", fault.second);
    Report report;
    CHECK_NOTHROW(simulate(fault.first, report));
  }
}

TEST_CASE("crashes land in every place") {
  Report report;
  const auto some_have_none = [&] { return std::ranges::count(report.crashes_by_place, 0) > 0; };
  for (std::uint64_t seed = 1; seed <= 100 && some_have_none(); ++seed) simulate(seed, report);
  CHECK_FALSE(some_have_none());
}

}  // namespace baize::sim
