#pragma once

#include <list>

#include "gateway/core/replica.h"

namespace baize::core {

/// How far one machine's log has been checked against its signed checkpoints.
struct Progress {
  /// It has a new origin, and has so far only repeated the history that counts.
  bool is_candidate = true;
  merkle::Frontier tree;

  [[nodiscard]] Position position() const { return static_cast<Position>(tree.size()); }
  [[nodiscard]] sync::Delivery delivery() const;
};

std::optional<Progress> find_progress(pg::Connection& database, StoreId store, std::int64_t origin);
/// Where a machine that Core has had nothing from is to begin: after all that it can be taken to
/// share with the history that counts.
Position first_start(const History& history, const Eras& eras);

/// Stores shipments. Each event is stored once however often it comes, and by whichever worker.
class Intake {
 public:
  explicit Intake(pg::Connection& database) : database_(database) {}

  struct Receipt {
    /// So many, from the first, need not come again. The rest are early, or another worker is busy
    /// with the store.
    std::size_t settled = 0;
    /// Committed.
    std::optional<sync::Delivery> delivery;
  };

  /// Shipments of one machine, in order, as one transaction.
  Receipt take(const Store& store, std::span<const sync::Shipment> shipments);

 private:
  using Cached = std::pair<StoreId, std::unique_ptr<Replica>>;

  std::unique_ptr<Replica> borrow(const Store& store);

  pg::Connection& database_;
  /// The most lately used first.
  std::list<Cached> replicas_;
};

/// Makes a store's rows and tables again from its events, having checked those against its last
/// checkpoint. Gives how many events that was. Throws Damage when they are not what was signed.
Position rebuild_store(pg::Connection& database, const Store& store);

}  // namespace baize::core
