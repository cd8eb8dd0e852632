#include "gateway/trail/trail.h"

#include <doctest/doctest.h>

#include "tests/support/scratch.h"

namespace baize::testing {
namespace {

using gateway::Trail;

std::vector<trail::Entry> all_in(Trail& log) {
  log.settle();
  return log.list({.limit = 1000}).entries;
}

trail::Entry knock_from(int stranger) {
  return {.outcome = trail::Result::refused,
          .action = "sign in",
          .from = audit::Place{std::to_string(stranger)}};
}

TEST_CASE("a flood of strangers is counted, and takes no more room however long it lasts") {
  const Scratch scratch;
  const DataDirectory directory(scratch / ".");
  Trail log(directory, {.detailed = {5, 5}});
  for (int stranger = 0; stranger < 10'000; ++stranger)
    log.note(knock_from(stranger), Trail::Ring::others);

  const auto entries = all_in(log);
  std::int64_t knocks = 0;
  for (const auto& entry : entries) knocks += entry.count;
  CHECK(knocks == 10'000);
  // Five in detail and one for the rest, and as many again if a minute ended meanwhile.
  CHECK(entries.size() <= 12);
}

TEST_CASE("strangers push out only one another, across a restart too") {
  const Scratch scratch;
  const DataDirectory directory(scratch / ".");
  const Trail::Limits limits{.entries = {3, 3}};
  Trail(directory, limits).note({.action = "export"}, Trail::Ring::staff);
  for (int stranger = 0; stranger < 8; ++stranger)
    Trail(directory, limits).note(knock_from(stranger), Trail::Ring::others);

  Trail log(directory, limits);
  std::string kept;
  for (const auto& entry : all_in(log)) kept += entry.from ? entry.from->address : entry.action;
  CHECK(kept == "765export");
}

}  // namespace
}  // namespace baize::testing
