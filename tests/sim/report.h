#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <string_view>

namespace baize::sim {

/// What the server was doing.
enum class Place : std::uint8_t {
  commit,
  head,
  snapshot,
  row_flush,
  compaction,
  rebuild,
  backup,
  restore,
  erasure,
  credentials,
  start,
  elsewhere,
};

inline constexpr std::array<std::string_view, 12> place_names{
    "a commit", "the head",  "a snapshot", "a row flush", "a compaction", "a rebuild",
    "a backup", "a restore", "an erasure", "credentials", "a start",      "anything else"};

/// What some runs did.
struct Report {
  std::int64_t seeds = 0;
  std::int64_t crashes = 0;
  std::array<std::int64_t, place_names.size()> crashes_by_place{};
  /// Anything else worth counting, by what it is.
  std::map<std::string, std::int64_t> counts;
  /// The commands that were accepted, by method and path, and the kinds of event that they left.
  std::set<std::string> commands;
  std::set<std::string> events;
  /// Of every answer, in order.
  std::uint64_t fingerprint = 0;
};

}  // namespace baize::sim
