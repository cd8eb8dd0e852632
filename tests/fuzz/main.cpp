// libFuzzer's entry points. $BAIZE_FUZZ names the target, and the first argument is its corpus.

#include <fmt/core.h>

#include <cstdlib>
#include <fstream>
#include <map>

#include "tests/fuzz/target.h"

namespace {

const baize::fuzz::Target& target() {
  using namespace baize::fuzz;
  static const std::map<std::string, Target (*)()> targets{
      {"requests", requests},   {"tables", tables},
      {"workbooks", workbooks}, {"feeds", feeds},
      {"hands", hands},         {"events", events},
      {"bundles", bundles},     {"checkpoints", checkpoints}};
  const char* name = std::getenv("BAIZE_FUZZ");  // NOLINT(concurrency-mt-unsafe)
  static const Target chosen = targets.at(name ? name : "")();
  return chosen;
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming)

extern "C" int LLVMFuzzerInitialize(const int* count, char*** words) {
  for (std::size_t index = 0; *count > 1 && index < target().seeds.size(); ++index)
    std::ofstream(fmt::format("{}/seed-{}", (*words)[1], index)) << target().seeds[index];
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
  target().run({bytes, size});
  return 0;
}

// NOLINTEND(readability-identifier-naming)
