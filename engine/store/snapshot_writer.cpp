#include "engine/store/snapshot_writer.h"

#include <algorithm>

#include "engine/store/layout.h"
#include "events/flat.h"

namespace baize {
namespace {

namespace layout = views_layout;

/// Rows in key order lie all over memory, so each is asked for this far ahead of its turn.
constexpr std::size_t fetched_ahead = 8;

}  // namespace

SnapshotWriter::SnapshotWriter(const Catalogue& catalogue, ShelfReader before,
                               const Bookmark& bookmark, VolumeWriter& volume)
    : catalogue_(catalogue),
      before_(std::move(before)),
      ceilings_(before_.find(layout::ceilings())),
      bookmark_(bookmark),
      volume_(volume) {}

void SnapshotWriter::write(const Overlay& rows, const EventIndex& index) {
  std::vector<Change> changes;
  changes.reserve(rows.size());
  rows.each_change(
      [&](const RowKey& key, const Value& row) { changes.push_back({key, row.get()}); });
  std::ranges::sort(changes, {}, &Change::key);

  for (const auto& [key, row] : add_rows(changes)) add(layout::living_mark(key), row ? "+" : "");
  add_index(index);
  add(layout::bookmark(), plain_bytes(bookmark_));
  add(layout::ceilings(), ceilings_.bytes());
}

std::vector<SnapshotWriter::Change> SnapshotWriter::add_rows(const std::vector<Change>& changes) {
  const Ceilings old_ceilings = ceilings_;
  std::vector<Change> came_or_went;
  std::string bytes;
  for (std::size_t at = 0; at < changes.size(); ++at) {
    if (at + fetched_ahead < changes.size()) __builtin_prefetch(changes[at + fetched_ahead].row);
    const auto& [key, row] = changes[at];
    const Type& type = *catalogue_.row(key.table());
    if (type.churns) {
      const bool was_there = old_ceilings.may_reach(type, {key, key}) && !before_.find(key).empty();
      if (was_there != (row != nullptr)) came_or_went.push_back(changes[at]);
      if (!was_there && !row) continue;
    }
    ceilings_.raise_for(type, key);
    if (row) encode({type, row}, bytes);
    add(key, row ? std::string_view(bytes) : "");
  }
  return came_or_went;
}

void SnapshotWriter::add_index(const EventIndex& index) {
  using List = std::pair<Term, std::string_view>;
  std::vector<List> lists;
  lists.reserve(index.lists().size());
  for (const auto& [term, list] : index.lists()) lists.emplace_back(term, list.packed);
  std::ranges::sort(lists, {}, &List::first);
  for (const auto& [term, packed] : lists)
    add(layout::index_list(term, bookmark_.position), packed);
}

void SnapshotWriter::add(const RowKey& key, std::string_view value) {
  volume_.add({key, bookmark_.position}, value);
}

}  // namespace baize
