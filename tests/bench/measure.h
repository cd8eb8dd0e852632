#pragma once

#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <filesystem>
#include <string_view>
#include <vector>

namespace baize::bench {

using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;

struct Settings {
  std::filesystem::path baize;
  std::filesystem::path bare_server;
  /// An empty folder on the disk to be measured. The caller removes it.
  std::filesystem::path scratch;
  /// Baize and its baseline take turns, so that a busy spell on the machine slows both.
  int rounds = 3;
  double seconds = 3;
  int connections = 64;
  std::int64_t events = 1'000'000;
};

template <class Work>
Seconds time_of(Work work) {
  const auto start = Clock::now();
  work();
  return Clock::now() - start;
}

/// The value that this fraction of the values lie below. There must be at least one.
inline double quantile(std::vector<double> values, double fraction) {
  std::ranges::sort(values);
  const auto rank = static_cast<std::size_t>(fraction * static_cast<double>(values.size()));
  return values.at(std::min(rank, values.size() - 1));
}

/// Prints the median of the rounds' shares, and returns whether it reaches the target.
inline bool judge(const std::vector<double>& shares, double target, std::string_view baseline) {
  const double share = quantile(shares, 0.5);
  fmt::print("  {:.1f}% of {}; the target of {:.0f}% is {}\n\n", 100 * share, baseline,
             100 * target, share >= target ? "met" : "MISSED");
  return share >= target;
}

}  // namespace baize::bench
