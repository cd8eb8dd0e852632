#pragma once

#include <absl/container/flat_hash_map.h>

#include <memory>

#include "engine/store/ceilings.h"
#include "engine/store/shelf_reader.h"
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
  [[nodiscard]] const void* keep(const Type& type, const RowKey& key, std::string_view bytes) const;

  std::shared_ptr<const Views> views_;
  Position position_;
  mutable ShelfReader shelf_;
  Ceilings ceilings_;
  /// An empty value remembers that there is no such row.
  mutable absl::flat_hash_map<RowKey, Value, RowKey::Hash> kept_;
};

}  // namespace baize
