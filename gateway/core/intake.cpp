#include "gateway/core/intake.h"

#include <fmt/core.h>

#include <algorithm>

#include "gateway/core/alarms.h"
#include "gateway/core/restores.h"

namespace baize::core {
namespace {

constexpr std::size_t most_replicas = 500;
/// A shipment of more events than this is part of a backlog.
constexpr std::size_t backlog = 1000;

merkle::Frontier tree_of_stored(pg::Connection& database, StoreId store, Position size) {
  merkle::Frontier tree;
  each_stored(database, store, 1, size, [&](Position, Items items) {
    for (const sync::Item& item : items) tree.append(item.leaf);
  });
  return tree;
}

/// One transaction's work on one machine's shipments.
class Unloading {
 public:
  Unloading(pg::Connection& database, const Store& store, Replica& replica, Eras eras)
      : database_(database),
        store_(store),
        replica_(replica),
        eras_(std::move(eras)),
        origin_(eras_.back().origin),
        history_(read_history(database, store.id)),
        progress_(find_progress(database, store.id, origin_)) {}

  /// False for one that is early.
  bool take(const sync::Shipment& shipment) {
    const auto all = sync::items_of(shipment.events);
    const auto checkpoint = Checkpoint::parse(shipment.checkpoint);
    if (!all || !checkpoint || !checkpoint->is_signed_by(store_.key) || shipment.first < 1 ||
        checkpoint->head().position - std::ssize(*all) != shipment.first - 1)
      return true;
    if (!progress_) progress_ = {.tree = tree_at(first_start(history_, eras_))};
    const Position next = progress_->position() + 1;
    if (shipment.first > next) return false;
    if (checkpoint->head().position < next) return true;

    Items items = Items(*all).subspan(next - shipment.first);
    merkle::Frontier tree = progress_->tree;
    for (const sync::Item& item : items) tree.append(item.leaf);
    if (tree.root() != checkpoint->head().root) {
      turn_away(next);
      return true;
    }
    if (progress_->is_candidate) items = take_over_from(next, items);
    if (history_.origin() == origin_) {
      store(items);
    } else if (!progress_->is_candidate) {
      set_apart(database_, store_, history_, {eras_, next, items});
    }
    progress_->tree = std::move(tree);
    checkpoint_ = shipment.checkpoint;
    has_backlog_ = all->size() > backlog;
    return true;
  }

  std::optional<sync::Delivery> finish() {
    if (!progress_) return std::nullopt;
    if (is_following_) {
      replica_.settle(history_, has_backlog_);
      write_history(database_, history_);
    }
    std::string peaks;
    for (const merkle::Hash& peak : progress_->tree.peaks()) peaks += merkle::bytes_of(peak);
    database_.run(R"(
      INSERT INTO baize_core.origins AS was VALUES ($1, $2, $3, $4, $5, $6, now())
      ON CONFLICT (store_id, origin) DO UPDATE SET is_candidate = $3, position = $4, peaks = $5,
        checkpoint = coalesce($6, was.checkpoint),
        checked_at = CASE WHEN $6 IS NULL THEN was.checked_at ELSE now() END)",
                  store_.id, origin_, progress_->is_candidate, progress_->position(),
                  pg::Bytes{peaks}, checkpoint_);
    if (took_over_at_) announce_takeover(database_, store_, history_, *took_over_at_);
    return progress_->delivery();
  }

 private:
  merkle::Frontier tree_at(Position size) {
    if (size == 0 || size < history_.position) return tree_of_stored(database_, store_.id, size);
    return find_progress(database_, store_.id, *history_.origin())->tree;
  }

  /// A new origin's log had parted from Core's before its restore. It is read again from its start,
  /// to find where.
  void turn_away(Position position) {
    if (progress_->is_candidate) {
      progress_->tree = {};
      return;
    }
    raise_alarm(database_, store_,
                {AlarmKind::forked, origin_, position,
                 "Events came that do not follow from those that Core has. They were not stored."});
  }

  /// Gives the items from the first that the history lacks. If there is one, this machine's history
  /// is now the one that counts.
  Items take_over_from(Position first, Items items) {
    Position same = first - 1;
    const Position last = std::min(history_.position, first + std::ssize(items) - 1);
    each_stored(database_, store_.id, first, last, [&](Position at, Items stored) {
      for (const sync::Item& item : stored) {
        if (same == at++ - 1 && item.leaf == items[same + 1 - first].leaf) ++same;
      }
    });
    items = items.subspan(same + 1 - first);
    if (items.empty()) return items;

    const bool loses_events = same < history_.position;
    cut_history(database_, store_, history_, same, eras_);
    if (loses_events) replica_.rebuild(history_);
    progress_->is_candidate = false;
    took_over_at_ = same;
    return items;
  }

  void store(Items items) {
    if (!std::exchange(is_following_, true)) {
      if (history_.is_stale) replica_.rebuild(history_);
      replica_.follow(history_);
    }
    pg::Copy events("baize_core.events");
    Position position = history_.position;
    for (const sync::Item& item : items) {
      const bool stayed = item.bytes.empty();
      ++position;
      events.row(store_.id, static_cast<std::int32_t>(origin_at(history_.eras, position)), position,
                 stayed ? std::nullopt : std::optional(pg::Bytes{item.bytes}),
                 stayed ? std::optional(pg::Bytes{merkle::bytes_of(item.leaf)}) : std::nullopt);
    }
    database_.copy(events);
    replica_.take(history_, items);
  }

  pg::Connection& database_;
  const Store& store_;
  Replica& replica_;
  const Eras eras_;
  const std::int64_t origin_;
  History history_;
  std::optional<Progress> progress_;
  std::optional<std::string> checkpoint_;
  std::optional<Position> took_over_at_;
  bool is_following_ = false;
  bool has_backlog_ = false;
};

}  // namespace

sync::Delivery Progress::delivery() const {
  if (is_candidate) return {position()};
  const merkle::Hash root = tree.root();
  return {position(), std::string(merkle::bytes_of(root))};
}

std::optional<Progress> find_progress(pg::Connection& database, StoreId store,
                                      std::int64_t origin) {
  const auto row = database.find(
      "SELECT is_candidate, position, peaks FROM baize_core.origins WHERE store_id = $1 AND origin "
      "= $2",
      store, origin);
  if (!row) return std::nullopt;
  std::vector<merkle::Hash> peaks;
  constexpr std::size_t size = sizeof(merkle::Hash);
  for (std::string_view rest = (*row)["peaks"].view(); rest.size() >= size;
       rest.remove_prefix(size))
    peaks.push_back(*merkle::hash_from(rest.substr(0, size)));
  return Progress{(*row)["is_candidate"].flag(),
                  {static_cast<std::uint64_t>((*row)["position"].number()), std::move(peaks)}};
}

Position first_start(const History& history, const Eras& eras) {
  return std::min(history.position, shared_until(history.eras, eras));
}

std::unique_ptr<Replica> Intake::borrow(const Store& store) {
  const auto found = std::ranges::find(replicas_, store.id, &Cached::first);
  if (found == replicas_.end()) return std::make_unique<Replica>(database_, store);
  auto replica = std::move(found->second);
  replicas_.erase(found);
  return replica;
}

Intake::Receipt Intake::take(const Store& store, std::span<const sync::Shipment> shipments) try {
  const Eras& eras = shipments.front().eras;
  if (!store.is_admitted || !are_sound(eras)) return {shipments.size()};
  pg::Transaction transaction(database_);
  if (!database_.find("SELECT 1 FROM baize_core.logs WHERE store_id = $1 FOR UPDATE SKIP LOCKED",
                      store.id))
    return {};

  auto replica = borrow(store);
  Unloading unloading(database_, store, *replica, eras);
  Receipt receipt;
  while (receipt.settled < shipments.size() && unloading.take(shipments[receipt.settled]))
    ++receipt.settled;
  receipt.delivery = unloading.finish();
  transaction.commit();

  replicas_.emplace_front(store.id, std::move(replica));
  if (replicas_.size() > most_replicas) replicas_.pop_back();
  return receipt;
} catch (const UnknownKind& unknown) {
  raise_alarm(database_, store,
              {AlarmKind::too_new, shipments.front().eras.back().origin, unknown.position,
               "The venue has a kind of event that this release does not know. Upgrade Core."});
  return {shipments.size()};
}

Position rebuild_store(pg::Connection& database, const Store& store) {
  pg::Transaction transaction(database);
  database.run("SELECT 1 FROM baize_core.logs WHERE store_id = $1 FOR UPDATE", store.id);
  History history = read_history(database, store.id);
  if (!history.origin()) return 0;

  const auto checkpoint = Checkpoint::parse(
      database
          .get("SELECT checkpoint FROM baize_core.origins WHERE store_id = $1 AND origin = $2",
               store.id, *history.origin())["checkpoint"]
          .view());
  if (!checkpoint || !checkpoint->is_signed_by(store.key) ||
      checkpoint->head().root != tree_of_stored(database, store.id, history.position).root())
    throw Damage(fmt::format("the events of {} are not those that it signed", store.key.name()));
  Replica(database, store).rebuild(history);
  write_history(database, history);
  transaction.commit();
  return history.position;
}

}  // namespace baize::core
