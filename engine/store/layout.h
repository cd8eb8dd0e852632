#pragma once

// The keys of a views database. Raise `version` with any change here, and it is rebuilt.

#include <string>
#include <string_view>

#include "engine/database.h"
#include "engine/store/event_index.h"
#include "events/row_key.h"

namespace baize::views_layout {

inline constexpr int version = 3;

/// snapshot -> its Ceilings.
inline constexpr std::string_view ceilings = "c";
/// facet, value, snapshot -> the positions since the snapshot before, packed.
inline constexpr std::string_view index = "i";
/// row key -> nothing. Only the rows of a churning table that exist now.
inline constexpr std::string_view living = "l";
/// row key, snapshot with its bits flipped so that the newest comes first -> the row, or nothing
/// when it was erased.
inline constexpr std::string_view row = "r";
/// snapshot -> the salt of the event there.
inline constexpr std::string_view snapshot = "s";

inline constexpr std::size_t row_prefix_size = 1 + RowKey::size;

inline std::string keyed(std::string_view prefix, const RowKey& key) {
  std::string bytes;
  bytes.reserve(row_prefix_size + sizeof(Position));
  key.append_to(bytes.append(prefix));
  return bytes;
}

inline std::string numbered(std::string key, std::uint64_t number) {
  append_number(key, number);
  return key;
}

inline std::string row_version(const RowKey& key, Position at) {
  return numbered(keyed(row, key), ~static_cast<std::uint64_t>(at));
}

inline std::string facet_prefix(Facet facet) {
  return std::string(index) + static_cast<char>(facet);
}
inline std::string term_prefix(Term term) { return numbered(facet_prefix(term.facet), term.value); }

inline Term term_in(std::string_view key) {
  return {static_cast<Facet>(key.at(1)), last_number(key.substr(0, 10))};
}

/// Row lookups use a prefix filter, which any other walk must ask to go without.
inline rocksdb::ReadOptions in_order() {
  rocksdb::ReadOptions options;
  options.total_order_seek = true;
  return options;
}

}  // namespace baize::views_layout
