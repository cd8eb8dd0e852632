#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <numeric>
#include <optional>

#include "events/time.h"

namespace baize {

/// A histogram of how long something took.
struct Latencies {
  /// In microseconds. Each bucket holds what took at most its bound, and one more holds the rest.
  static constexpr std::array<std::int64_t, 14> bounds{
      100,    250,    500,     1'000,   2'500,   5'000,     10'000,
      25'000, 50'000, 100'000, 250'000, 500'000, 1'000'000, 5'000'000};

  void add(Duration took) {
    ++buckets.at(std::ranges::lower_bound(bounds, took.micros) - bounds.begin());
    total.micros += took.micros;
    longest = std::max(longest, took);
  }

  [[nodiscard]] std::int64_t count() const {
    return std::accumulate(buckets.begin(), buckets.end(), std::int64_t{0});
  }

  /// In microseconds, what this percentage of them took at most. Nothing before the first.
  [[nodiscard]] std::optional<std::int64_t> within(int percent) const {
    if (count() == 0) return std::nullopt;
    std::int64_t passed = 0;
    for (std::size_t bucket = 0; bucket < bounds.size(); ++bucket) {
      passed += buckets.at(bucket);
      if (passed * 100 >= count() * percent) return std::min(bounds.at(bucket), longest.micros);
    }
    return longest.micros;
  }

  std::array<std::int64_t, bounds.size() + 1> buckets{};
  Duration total;
  Duration longest;
};

}  // namespace baize
