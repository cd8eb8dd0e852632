#pragma once

#include <map>
#include <string>

#include "events/time.h"

namespace baize::gateway {

/// Counts sign-in attempts by some key, over a window that opens with the first. It goes by
/// uptime, so that no change of the clock frees anyone or holds them for longer.
class Attempts {
 public:
  static constexpr Duration window = minutes(15);

  explicit Attempts(int allowed) : allowed_(allowed) {}

  /// How long until the key may try again; zero when it may now.
  [[nodiscard]] Duration wait(const std::string& key) const;
  /// An attempt is counted before its password is checked, so that a burst cannot outrun the limit.
  void count(const std::string& key);
  /// For one that turned out to be right, or was never checked.
  void take_back(const std::string& key);

 private:
  struct Tally {
    int count = 0;
    Duration until;
  };

  int allowed_;
  std::map<std::string, Tally> tallies_;
};

}  // namespace baize::gateway
