#pragma once

#include <functional>
#include <span>

#include "gateway/core/eras.h"
#include "gateway/core/pages.h"
#include "gateway/core/tables.h"
#include "gateway/sync/shipments.h"

namespace baize::core {

/// A store's row of `logs`: the history that counts.
struct History {
  StoreId store_id;
  /// Empty until the first shipment.
  Eras eras;
  std::vector<Position> forks;
  Position position = 0;
  std::optional<Day> booking_day;
  Position saved = 0;
  std::int64_t generation = 0;
  /// Another release's reducers wrote its pages.
  bool is_stale = false;

  [[nodiscard]] std::optional<std::int64_t> origin() const {
    return eras.empty() ? std::nullopt : std::optional(eras.back().origin);
  }
};

History read_history(pg::Connection& database, StoreId store);
void write_history(pg::Connection& database, const History& history);

using Items = std::span<const sync::Item>;

/// Visits the stored events of a history, both ends included, some thousands at a time.
void each_stored(pg::Connection& database, StoreId store, Position first, Position last,
                 const std::function<void(Position first, Items items)>& visit);

/// An event that only a later release could reduce.
struct UnknownKind : std::runtime_error {
  explicit UnknownKind(Position where)
      : std::runtime_error("an unknown kind of event"), position(where) {}
  Position position;
};

/// A store's rows, made by the venue's own reducers from the events that travelled. It is only a
/// cache: the saved pages and the events after them give it again, on any worker. After a throw or
/// a rollback it must be thrown away.
class Replica {
 public:
  Replica(pg::Connection& database, Store store);

  /// Catches up with what this or another worker has committed.
  void follow(const History& history);
  /// The next events, into the rows and the tables. The caller stores them, and the history.
  void take(History& history, Items items);
  /// Saves the pages when they have fallen far behind: less far, unless more is on its way.
  void settle(History& history, bool has_backlog);
  /// The rows and the tables again, from the events alone.
  void rebuild(History& history);

  [[nodiscard]] const RowSource& rows() const { return *rows_; }

 private:
  void start_from(const History& history);
  /// Null for one that did not travel. Throws Damage for what is no such event.
  const Value* read(Position position, const sync::Item& item);
  /// Gives what was wrong. An event that does not fit still posts, so the journal stays whole.
  std::optional<std::string> apply(Rows& rows, Ref event);
  void check_day(const RowSource& rows, History& history, Ref event, Tables& tables);
  void save(History& history);

  pg::Connection& database_;
  Store store_;
  std::optional<Pages> pages_;
  std::optional<Overlay> rows_;
  std::int64_t generation_ = 0;
  Position position_ = 0;

  /// The event in hand. The bodies are one of each kind, used again and again.
  Envelope envelope_;
  std::map<std::uint16_t, Value> bodies_;
};

}  // namespace baize::core
