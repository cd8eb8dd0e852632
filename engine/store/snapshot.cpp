#include "engine/store/snapshot.h"

#include "engine/store/layout.h"
#include "events/flat.h"

namespace baize {

namespace layout = views_layout;

Snapshot::Snapshot(std::shared_ptr<const Views> views, Position position, Age age)
    : views_(std::move(views)), position_(position), age_(age) {
  open_iterators();
}

Snapshot::~Snapshot() = default;

/// An iterator sees the database as it was when the iterator was made.
void Snapshot::open_iterators() {
  rocksdb::ReadOptions one_row;
  one_row.prefix_same_as_start = true;
  by_key_.reset(views_->database_->NewIterator(one_row));
  in_order_.reset(views_->database_->NewIterator(layout::in_order()));
}

const void* Snapshot::lookup(const Type& type, const RowKey& key) const {
  if (position_ == 0) return nullptr;
  if (const auto found = kept_.find(key); found != kept_.end()) return found->second.get();
  Value row = seek_row(*by_key_, key) ? decode(by_key_->value().ToStringView(), type) : Value();
  return (kept_[key] = std::move(row)).get();
}

std::vector<RowKey> Snapshot::keys(const Type& type, const KeyRange& range,
                                   std::size_t limit) const {
  const bool living = type.churns && age_ == Age::latest;
  std::vector<RowKey> found;
  for (KeyRange rest = range; position_ > 0 && found.size() < limit;) {
    const auto key = first_key(living, rest);
    if (!key) break;
    if (living || lookup(type, *key)) found.push_back(*key);
    if (range.backwards) {
      rest.last = key->previous();
    } else {
      rest.first = key->next();
    }
  }
  return found;
}

void Snapshot::move_to(Position position, Overlay& changes) {
  position_ = position;
  open_iterators();
  changes.each_change([&](const RowKey& key, const Value&) { kept_.erase(key); });
  changes.give_up_edited([&](const RowKey& key, Value row) { kept_[key] = std::move(row); });
}

bool Snapshot::seek_row(rocksdb::Iterator& walk, const RowKey& key) const {
  const std::string version = layout::row_version(key, position_);
  walk.Seek(version);
  const auto prefix = std::string_view(version).substr(0, layout::row_prefix_size);
  return is_within(walk, prefix, views_->path_) && !walk.value().empty();
}

/// The first key in the range that has ever had a row, or with `living` that has one now.
std::optional<RowKey> Snapshot::first_key(bool living, const KeyRange& range) const {
  const auto prefix = living ? layout::living : layout::row;
  if (range.backwards) {
    in_order_->SeekForPrev(layout::numbered(layout::keyed(prefix, range.last), UINT64_MAX));
  } else {
    in_order_->Seek(layout::keyed(prefix, range.first));
  }
  if (!is_within(*in_order_, prefix, views_->path_)) return std::nullopt;
  if (in_order_->key().size() < layout::row_prefix_size) throw Damage("a row's key is cut short");
  const RowKey key = RowKey::from_bytes(in_order_->key().data() + prefix.size());
  return range.first <= key && key <= range.last ? std::optional(key) : std::nullopt;
}

}  // namespace baize
