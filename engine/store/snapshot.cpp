#include "engine/store/snapshot.h"

#include "engine/store/layout.h"
#include "events/flat.h"

namespace baize {

namespace layout = views_layout;

Snapshot::Snapshot(std::shared_ptr<const Views> views, Position position)
    : views_(std::move(views)),
      position_(position),
      shelf_(views_->as_of(position)),
      ceilings_(shelf_.find(layout::ceilings())) {}

Snapshot::~Snapshot() = default;

const void* Snapshot::lookup(const Type& type, const RowKey& key) const {
  if (position_ == 0 || !ceilings_.may_reach(type, {key, key})) return nullptr;
  if (const auto found = kept_.find(key); found != kept_.end()) return found->second.get();
  return keep(type, key, shelf_.find(key));
}

std::vector<RowKey> Snapshot::keys(const Type& type, const KeyRange& range,
                                   std::size_t limit) const {
  std::vector<RowKey> found;
  if (limit == 0 || range.last < range.first || !ceilings_.may_reach(type, range)) return found;

  if (type.churns && shelf_.has_living_marks()) {
    const KeyRange marks{layout::living_mark(range.first), layout::living_mark(range.last),
                         range.backwards};
    shelf_.walk(marks, [&](const RowKey& mark, auto) {
      found.push_back(mark.in_table(type.row));
      return found.size() < limit;
    });
  } else {
    shelf_.walk(range, [&](const RowKey& key, std::string_view bytes) {
      if (!kept_.contains(key)) std::ignore = keep(type, key, bytes);
      found.push_back(key);
      return found.size() < limit;
    });
  }
  return found;
}

void Snapshot::move_to(Position position, Overlay& changes) {
  changes.each_change([&](const RowKey& key, const Value&) { kept_.erase(key); });
  changes.give_up_edited([&](const RowKey& key, Value row) { kept_[key] = std::move(row); });
  position_ = position;
  shelf_ = views_->as_of(position);
  ceilings_ = Ceilings(shelf_.find(layout::ceilings()));
}

const void* Snapshot::keep(const Type& type, const RowKey& key, std::string_view bytes) const {
  Value row = bytes.empty() ? Value() : decode(bytes, type);
  return (kept_[key] = std::move(row)).get();
}

}  // namespace baize
