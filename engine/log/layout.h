#pragma once

// The keys and values of the log's RocksDB, as docs/log-format.md gives them.

#include <rocksdb/options.h>

#include <cstdint>
#include <cstring>
#include <optional>
#include <string>
#include <string_view>

#include "engine/database.h"
#include "engine/log/merkle.h"
#include "events/id.h"

namespace baize::layout {

/// A value holds up to this many events of one sync, because a RocksDB key costs microseconds.
inline constexpr int events_per_pack = 128;
inline constexpr std::string_view pack_prefix = "e";

/// Subtrees of 256 events and more are stored. Smaller ones are hashed again when wanted.
inline constexpr int lowest_stored_level = 8;

/// `last` is the position of the pack's last event, so a seek finds the pack that holds any one.
inline std::string pack_key(Position last) {
  std::string key(pack_prefix);
  append_number(key, last);
  return key;
}

/// Filed by its last event, among the packs. Each write then lies wholly after the one before,
/// and RocksDB never has to merge two files.
inline std::string node_key(int level, std::uint64_t index) {
  return pack_key(static_cast<Position>((index + 1) << level)) + static_cast<char>(level);
}

/// Moves on to a pack, unless it is at one.
inline void skip_hashes(rocksdb::Iterator& entry, bool backwards = false) {
  while (entry.Valid() && entry.key().size() != pack_prefix.size() + sizeof(Position))
    backwards ? entry.Prev() : entry.Next();
}

/// Before each event in a pack. The check is the start of its leaf hash: it lets a changed event
/// be named, where the tree could only name its 256.
struct Frame {
  std::uint32_t size = 0;
  std::uint32_t check = 0;
};

inline std::uint32_t check_of(const merkle::Hash& leaf) {
  std::uint32_t check = 0;
  std::memcpy(&check, leaf.data(), sizeof check);
  return check;
}

inline void append_framed(std::string& pack, std::string_view event, std::uint32_t check) {
  const Frame frame{static_cast<std::uint32_t>(event.size()), check};
  pack.append(reinterpret_cast<const char*>(&frame), sizeof frame).append(event);
}

struct Framed {
  std::string_view bytes;
  std::uint32_t check = 0;
};

/// Takes one event off the front of a pack. Nothing when what is there is not one.
inline std::optional<Framed> take_framed(std::string_view& pack) {
  Frame frame;
  if (pack.size() < sizeof frame) return std::nullopt;
  std::memcpy(&frame, pack.data(), sizeof frame);
  if (pack.size() - sizeof frame < frame.size) return std::nullopt;
  const Framed event{pack.substr(sizeof frame, frame.size), frame.check};
  pack.remove_prefix(sizeof frame + frame.size);
  return event;
}

}  // namespace baize::layout
