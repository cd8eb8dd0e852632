#pragma once

// What the volumes of a views folder hold. Raise `version` with any change to this or to their
// pages, and the folder is rebuilt.
//
// A row is under its own key, with an empty value from the snapshot that erased it. The keys here
// are in tables that no schema can have.

#include <cstdint>

#include "engine/store/event_index.h"
#include "events/row_key.h"

namespace baize::views_layout {

inline constexpr int version = 4;

/// A churning table has a second, with this bit set. There a key gets a value when its row comes
/// and an empty one when it goes, and a merge drops such pairs, so a scan meets few of the dead.
inline constexpr std::uint16_t living_bit = 0x4000;
inline constexpr std::uint16_t index_table = 0x8000;

/// Each snapshot has a version of its Bookmark, and of its Ceilings.
inline RowKey bookmark() { return RowKey::of(index_table + 1); }
inline RowKey ceilings() { return RowKey::of(index_table + 2); }

inline RowKey living_mark(const RowKey& row) { return row.in_table(row.table() | living_bit); }
inline bool is_living_mark(const RowKey& key) { return (key.table() & living_bit) != 0; }

/// A term's positions since the snapshot before, packed.
inline RowKey index_list(Term term, Position snapshot) {
  return RowKey::of(index_table, term.facet, term.value, snapshot);
}

inline Term term_of(const RowKey& list) {
  return {static_cast<Facet>(list.part(sizeof index_table, sizeof(Facet))),
          list.part(sizeof index_table + sizeof(Facet), sizeof(Term::value))};
}

}  // namespace baize::views_layout
