#pragma once

// What the programs that check published test vectors share.

#include <fmt/core.h>

#include <exception>
#include <string>
#include <string_view>

namespace baize::testing {

struct Tally {
  int passed = 0;
  int failed = 0;

  void check(bool holds, std::string_view name) {
    ++(holds ? passed : failed);
    if (!holds) fmt::print(stderr, "FAILED {}\n", name);
  }
};

/// The whole of a `main` whose one argument is the folder of vectors.
inline int check_vectors(int count, char** words, Tally (*check_folder)(const std::string&)) {
  if (count != 2) {
    fmt::print(stderr, "usage: {} FOLDER\n", words[0]);
    return 2;
  }
  try {
    const Tally tally = check_folder(words[1]);
    fmt::print("{} passed, {} failed\n", tally.passed, tally.failed);
    return tally.failed == 0 && tally.passed > 0 ? 0 : 1;
  } catch (const std::exception& error) {
    fmt::print(stderr, "cannot read the vectors in {}: {}\n", words[1], error.what());
    return 2;
  }
}

}  // namespace baize::testing
