#pragma once

#include <absl/container/flat_hash_map.h>

#include <memory>
#include <optional>

#include "engine/store/views.h"

namespace baize {

/// The rows as one snapshot has them, decoded as they are wanted and then kept. For one thread.
class Snapshot final : public RowSource {
 public:
  enum class Age : std::uint8_t {
    latest,  ///< No later snapshot exists but by move_to(), so the lists of living rows hold.
    past,
  };

  Snapshot(std::shared_ptr<const Views> views, Position position, Age age);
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
  void open_iterators();
  /// Leaves `walk` on the version of the row that this snapshot sees, if the row exists.
  bool seek_row(rocksdb::Iterator& walk, const RowKey& key) const;
  [[nodiscard]] std::optional<RowKey> first_key(bool living, const KeyRange& range) const;

  std::shared_ptr<const Views> views_;
  Position position_;
  Age age_;
  std::unique_ptr<rocksdb::Iterator> by_key_;
  std::unique_ptr<rocksdb::Iterator> in_order_;
  /// An empty value remembers that there is no such row.
  mutable absl::flat_hash_map<RowKey, Value> kept_;
};

}  // namespace baize
