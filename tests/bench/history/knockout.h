#pragma once

#include <string>
#include <vector>

#include "tests/bench/drive/batch.h"
#include "tests/bench/history/crowd.h"

namespace baize::bench {

/// A progressive knockout.
class Knockout {
 public:
  /// Enters the field and starts the clock.
  Knockout(Club& club, std::vector<std::string> field);

  /// Busts so many at random, or all but the winner, each to someone who is still in.
  void bust(std::size_t count, Crowd& crowd);
  [[nodiscard]] bool has_winner() const { return left_.size() == 1; }
  /// Throws unless it has finished.
  void pay_out();

 private:
  Club& club_;
  std::string path_;
  std::vector<std::string> left_;
};

}  // namespace baize::bench
