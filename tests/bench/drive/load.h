#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "tests/bench/measure.h"

namespace baize::bench {

/// Where buy-ins go, and for whom.
struct Target {
  std::uint16_t port = 0;
  std::string token;
  std::string path;
  std::vector<std::string> players;
};

struct Pace {
  int connections = 1;
  Seconds duration{};
  /// Buy-ins a second, each timed from when it was due, however late a connection came free for it.
  /// Without it, each connection sends again as soon as it is answered.
  std::optional<int> rate;
};

struct Tally {
  std::int64_t acknowledged = 0;
  std::int64_t amount = 0;
  std::size_t reply_bytes = 0;
  Samples milliseconds;
  Seconds elapsed{};

  [[nodiscard]] double rate() const { return static_cast<double>(acknowledged) / elapsed.count(); }
};

/// Sends buy-ins for a time, each with a key of its own, then collects the last replies. Throws if
/// one is refused.
Tally buy_in_under_load(const Target& target, const Pace& pace);

/// An idempotency key as long as a UUID, which this process has not given before.
std::string fresh_key();

}  // namespace baize::bench
