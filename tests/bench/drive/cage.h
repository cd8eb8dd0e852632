#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "tests/bench/drive/club.h"
#include "tests/bench/drive/load.h"

namespace baize::bench {

/// Sells chips to these players. Every sale posts to the same two accounts of the cage.
class Cage {
 public:
  Cage(Club& club, std::vector<std::string> players);

  Tally sell(const Pace& pace);
  /// Throws unless the cage's cash has grown by exactly what was acknowledged.
  void check_cash();

  [[nodiscard]] const Target& target() const { return target_; }

 private:
  std::int64_t cash();

  Club& club_;
  Target target_;
  std::int64_t expected_cash_;
};

}  // namespace baize::bench
