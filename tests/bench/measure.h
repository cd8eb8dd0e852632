#pragma once

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <filesystem>
#include <vector>

namespace baize::bench {

using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;
using Samples = std::vector<double>;

struct Settings {
  std::filesystem::path baize;
  std::filesystem::path bare_server;
  /// The folder of PostgreSQL's programs.
  std::filesystem::path postgres;
  /// An empty folder on the disk to be measured. The caller removes it.
  std::filesystem::path scratch;
  /// Baize and its baseline take turns, so that a busy spell on the machine slows both.
  int rounds = 3;
  double seconds = 3;
  int connections = 64;
  int offered_rate = 5000;
  int screens = 2000;
  std::int64_t events = 10'000'000;
  std::size_t players = 100'000;
  std::int64_t hands = 1'000'000;
  int venues = 100;
};

template <class Work>
Seconds time_of(Work work) {
  const auto start = Clock::now();
  work();
  return Clock::now() - start;
}

inline double milliseconds(Seconds time) { return 1000 * time.count(); }

/// The value that this fraction of the values lie below. There must be at least one.
inline double quantile(Samples values, double fraction) {
  std::ranges::sort(values);
  const auto rank = static_cast<std::size_t>(fraction * static_cast<double>(values.size()));
  return values.at(std::min(rank, values.size() - 1));
}

inline double median(const Samples& values) { return quantile(values, 0.5); }

}  // namespace baize::bench
