#pragma once

#include <cstddef>
#include <limits>
#include <vector>

#include "events/errors.h"
#include "events/row_key.h"
#include "events/type.h"
#include "schemas/core.h"

namespace baize {

/// What a reducer may know of an event besides its own fields. The postings are left out on
/// purpose: the journal and the areas must stay two independent accounts of the same money.
struct Stamp {
  Position position = 0;
  Instant at;
  Day day;
  VenueId venue_id;
  /// The position of its command's first event.
  Position action = 0;
  ActorId actor_id;
};

/// Both ends are included.
struct KeyRange {
  RowKey first;
  RowKey last;
  bool backwards = false;
};

/// Some rows of one table, in key order.
template <class Row>
struct Range {
  KeyRange keys;

  [[nodiscard]] Range reversed() const { return {{keys.first, keys.last, true}}; }

  /// Only the keys above, or below, all that start with these parts.
  template <class... Parts>
  [[nodiscard]] Range above(Parts... parts) const {
    return {{RowKey::last_of(Row::row_number, parts...).next(), keys.last, keys.backwards}};
  }
  template <class... Parts>
  [[nodiscard]] Range below(Parts... parts) const {
    return {{keys.first, RowKey::of(Row::row_number, parts...).previous(), keys.backwards}};
  }
};

/// The rows whose keys start with these parts.
template <class Row, class... Parts>
Range<Row> under(Parts... parts) {
  return {{RowKey::of(Row::row_number, parts...), RowKey::last_of(Row::row_number, parts...)}};
}

/// For ranges that the rules keep small.
inline constexpr std::size_t no_limit = std::numeric_limits<std::size_t>::max() / 2;

/// Keyed rows to read. A row stays readable until the command or query ends, but a later event
/// may or may not show through it: find it again after recording one.
class RowSource {
 public:
  virtual ~RowSource() = default;

  [[nodiscard]] virtual const void* lookup(const Type& type, const RowKey& key) const = 0;
  [[nodiscard]] virtual std::vector<RowKey> keys(const Type& type, const KeyRange& range,
                                                 std::size_t limit) const = 0;

  template <class Row, class... Parts>
  [[nodiscard]] const Row* find(Parts... parts) const {
    return static_cast<const Row*>(lookup(Row::schema, Row::key_of(parts...)));
  }

  /// For a row that must exist.
  template <class Row, class... Parts>
  [[nodiscard]] const Row& get(Parts... parts) const {
    const Row* row = find<Row>(parts...);
    if (!row) missing(Row::schema);
    return *row;
  }

  template <class Row>
  [[nodiscard]] std::vector<const Row*> scan(const Range<Row>& range, std::size_t limit) const {
    std::vector<const Row*> found;
    for (const RowKey& key : keys(Row::schema, range.keys, limit)) {
      found.push_back(static_cast<const Row*>(lookup(Row::schema, key)));
    }
    return found;
  }

 protected:
  [[noreturn]] static void missing(const Type& type) {
    throw Damage("a " + type.full_name() + " row is missing");
  }
};

/// Keyed rows for a reducer to change.
class Rows : public RowSource {
 public:
  /// The row, ready to change, or null when there is none.
  virtual void* change(const Type& type, const RowKey& key) = 0;
  /// An empty value erases the row.
  virtual void store(const RowKey& key, Value row) = 0;

  /// The row must exist, and its key fields must be left alone.
  template <class Row, class... Parts>
  Row& edit(Parts... parts) {
    void* row = change(Row::schema, Row::key_of(parts...));
    if (!row) missing(Row::schema);
    return *static_cast<Row*>(row);
  }

  /// Edits the row with the key of `blank`, which stands in when there is none yet.
  template <class Row>
  Row& edit_or_add(const Row& blank) {
    void* row = change(Row::schema, blank.own_key());
    return row ? *static_cast<Row*>(row) : put(blank);
  }

  template <class Row>
  Row& put(Row row) {
    const RowKey key = row.own_key();
    Value value = Value::of(std::move(row));
    Row& stored = value.as<Row>();
    store(key, std::move(value));
    return stored;
  }

  template <class Row, class... Parts>
  void erase(Parts... parts) {
    store(Row::key_of(parts...), {});
  }
};

/// For a page: the last rows whose keys start with `prefix` and go on with less than `before`.
template <class Row, class Cursor, class... Prefix>
std::vector<const Row*> newest(const RowSource& rows, std::optional<Cursor> before,
                               std::size_t limit, Prefix... prefix) {
  const auto range = under<Row>(prefix...).reversed();
  return rows.scan(before ? range.below(prefix..., *before) : range, limit);
}

template <class Row>
std::vector<Row> copies(const std::vector<const Row*>& found) {
  std::vector<Row> rows;
  rows.reserve(found.size());
  for (const Row* row : found) rows.push_back(*row);
  return rows;
}

/// Cuts what was fetched with a limit of one more back to a page. True when more follow.
template <class Item>
bool cut_to_page(std::vector<Item>& items, std::int64_t limit) {
  if (std::ssize(items) <= limit) return false;
  items.resize(limit);
  return true;
}

}  // namespace baize
