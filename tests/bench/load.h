#pragma once

#include <cstddef>
#include <cstdint>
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

/// Counts, amounts, sizes and times are of 2xx replies only, apart from `refused`.
struct Tally {
  std::int64_t acknowledged = 0;
  std::int64_t amount = 0;
  std::size_t reply_bytes = 0;
  std::vector<double> milliseconds;
  std::int64_t refused = 0;
  Seconds elapsed{};

  [[nodiscard]] double rate() const { return static_cast<double>(acknowledged) / elapsed.count(); }
};

/// Keeps one buy-in in flight on each connection for a time, then collects the last replies.
/// No two buy-ins of this process share a key. Throws if none is acknowledged.
Tally buy_in_under_load(const Target& target, int connections, Seconds duration);

/// An idempotency key as long as a UUID, which this process has not given before.
std::string fresh_key();

}  // namespace baize::bench
