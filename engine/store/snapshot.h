#pragma once

#include <absl/container/flat_hash_map.h>

#include <memory>
#include <optional>

#include "engine/store/views.h"

namespace baize {

/// The rows as one snapshot has them, decoded as they are wanted and then kept. For one thread.
class Snapshot final : public RowSource {
 public:
  Snapshot(std::shared_ptr<const Views> views, Position position);
  ~Snapshot() override;

  [[nodiscard]] const void* lookup(const Type& type, const RowKey& key) const override;
  [[nodiscard]] std::vector<RowKey> keys(const Type& type, const KeyRange& range,
                                         std::size_t limit) const override;

  [[nodiscard]] Position position() const { return position_; }
  [[nodiscard]] std::size_t rows_kept() const { return kept_.size(); }

  /// Goes on to the next snapshot, written from `changes`, whose edited rows it takes.
  void move_to(Position position, Overlay& changes);
  /// Frees every row. Nobody may still point to one.
  void forget() { kept_.clear(); }

 private:
  void open();

  void seek(std::string_view prefix, const RowKey& from, bool backwards) const;
  /// The key that `in_order_` is on, unless it has left the range.
  [[nodiscard]] std::optional<RowKey> key_here(std::string_view prefix,
                                               const KeyRange& range) const;
  /// Reads the row that `in_order_` is on, and leaves it on the next.
  const void* pass_row(const Type& type, const RowKey& key, bool backwards) const;

  std::shared_ptr<const Views> views_;
  Position position_;
  /// No later snapshot can be seen, so the lists of living rows are this one's.
  bool latest_ = false;
  Ceilings ceilings_;
  std::unique_ptr<rocksdb::Iterator> by_key_;
  std::unique_ptr<rocksdb::Iterator> in_order_;
  /// An empty value remembers that there is no such row.
  mutable absl::flat_hash_map<RowKey, Value> kept_;
};

}  // namespace baize
