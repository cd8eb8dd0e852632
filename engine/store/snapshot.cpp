#include "engine/store/snapshot.h"

#include "engine/store/layout.h"
#include "events/flat.h"

namespace baize {
namespace {

namespace layout = views_layout;

/// A seek costs about as much as this many steps.
constexpr int most_steps = 16;

void step(rocksdb::Iterator& walk, bool backwards) { backwards ? walk.Prev() : walk.Next(); }

Value row_in(std::string_view bytes, const Type& type) {
  return bytes.empty() ? Value() : decode(bytes, type);
}

}  // namespace

Snapshot::Snapshot(std::shared_ptr<const Views> views, Position position)
    : views_(std::move(views)), position_(position) {
  open();
}

Snapshot::~Snapshot() = default;

/// An iterator sees the database as it was when the iterator was made.
void Snapshot::open() {
  rocksdb::ReadOptions one_row;
  one_row.prefix_same_as_start = true;
  by_key_ = walk_over(*views_->database_, one_row);
  in_order_ = walk_over(*views_->database_, layout::in_order());

  in_order_->Seek(layout::numbered(std::string(layout::snapshot), position_ + 1));
  latest_ = !is_within(*in_order_, layout::snapshot, views_->path_);
  ceilings_ = views_->ceilings_at(position_);
}

const void* Snapshot::lookup(const Type& type, const RowKey& key) const {
  if (const auto found = kept_.find(key); found != kept_.end()) return found->second.get();
  if (position_ == 0 || !ceilings_.may_reach(type, {key, key})) return nullptr;

  const std::string version = layout::row_version(key, position_);
  by_key_->Seek(version);
  const bool stored = is_within(
      *by_key_, std::string_view(version).substr(0, layout::row_prefix_size), views_->path_);
  Value row = row_in(stored ? by_key_->value().ToStringView() : "", type);
  return (kept_[key] = std::move(row)).get();
}

std::vector<RowKey> Snapshot::keys(const Type& type, const KeyRange& range,
                                   std::size_t limit) const {
  std::vector<RowKey> found;
  if (position_ == 0 || !ceilings_.may_reach(type, range)) return found;

  const bool living = type.churns && latest_;
  const auto prefix = living ? layout::living : layout::row;
  seek(prefix, range.backwards ? range.last : range.first, range.backwards);
  for (auto key = key_here(prefix, range); key && found.size() < limit;
       key = key_here(prefix, range)) {
    if (living) step(*in_order_, range.backwards);
    if (living || pass_row(type, *key, range.backwards)) found.push_back(*key);
  }
  return found;
}

void Snapshot::move_to(Position position, Overlay& changes) {
  changes.each_change([&](const RowKey& key, const Value&) { kept_.erase(key); });
  changes.give_up_edited([&](const RowKey& key, Value row) { kept_[key] = std::move(row); });
  position_ = position;
  open();
}

void Snapshot::seek(std::string_view prefix, const RowKey& from, bool backwards) const {
  if (backwards) {
    in_order_->SeekForPrev(layout::numbered(layout::keyed(prefix, from), UINT64_MAX));
  } else {
    in_order_->Seek(layout::keyed(prefix, from));
  }
}

std::optional<RowKey> Snapshot::key_here(std::string_view prefix, const KeyRange& range) const {
  if (!is_within(*in_order_, prefix, views_->path_)) return std::nullopt;
  if (in_order_->key().size() < layout::row_prefix_size) throw Damage("a row's key is cut short");
  const RowKey key = RowKey::from_bytes(in_order_->key().data() + prefix.size());
  return range.first <= key && key <= range.last ? std::optional(key) : std::nullopt;
}

const void* Snapshot::pass_row(const Type& type, const RowKey& key, bool backwards) const {
  Position best = 0;
  std::string bytes;
  for (int steps = 0; key_here(layout::row, {key, key}); ++steps, step(*in_order_, backwards)) {
    if (steps == most_steps) {
      seek(layout::row, backwards ? key.previous() : key.next(), backwards);
      return lookup(type, key);
    }
    const auto version = static_cast<Position>(~last_number(in_order_->key().ToStringView()));
    if (version > position_ || version < best) continue;
    best = version;
    bytes = in_order_->value().ToStringView();
  }
  if (const auto found = kept_.find(key); found != kept_.end()) return found->second.get();
  Value row = row_in(bytes, type);
  return (kept_[key] = std::move(row)).get();
}

}  // namespace baize
