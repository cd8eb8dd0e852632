#include "projections/overlay.h"

#include <absl/container/btree_set.h>
#include <absl/container/flat_hash_map.h>

#include <algorithm>

namespace baize {

struct Overlay::Changes {
  struct Entry {
    Value row;
    bool edited = false;
  };

  absl::flat_hash_map<RowKey, Entry, RowKey::Hash> entries;
  std::vector<Value> retired;

  // Most tables are never scanned, so keys wait by table and are put in order on demand.
  absl::flat_hash_map<std::uint16_t, std::vector<RowKey>> unsorted;
  absl::btree_set<RowKey> sorted;
  bool scanned = false;

  Entry& entry(const RowKey& key) {
    const auto [found, added] = entries.try_emplace(key);
    if (added && scanned) unsorted[key.table()].push_back(key);
    return found->second;
  }

  const absl::btree_set<RowKey>& in_order(std::uint16_t table) {
    if (!std::exchange(scanned, true)) {
      for (const auto& [key, entry] : entries) unsorted[key.table()].push_back(key);
    }
    auto& waiting = unsorted[table];
    sorted.insert(waiting.begin(), waiting.end());
    waiting.clear();
    return sorted;
  }
};

Overlay::Overlay(const RowSource* base) : base_(base), changes_(std::make_unique<Changes>()) {}
Overlay::~Overlay() = default;

const void* Overlay::lookup(const Type& type, const RowKey& key) const {
  const auto found = changes_->entries.find(key);
  return found == changes_->entries.end() ? base_->lookup(type, key) : found->second.row.get();
}

std::vector<RowKey> Overlay::keys(const Type& type, const KeyRange& range,
                                  std::size_t limit) const {
  std::vector<RowKey> found;
  if (range.last < range.first) return found;

  std::size_t erased = 0;
  const auto take = [&](auto key, const auto& end) {
    for (; key != end && found.size() < limit; ++key) {
      if (changes_->entries.at(*key).row) {
        found.push_back(*key);
      } else {
        ++erased;
      }
    }
  };
  const auto& sorted = changes_->in_order(type.row);
  const auto first = sorted.lower_bound(range.first);
  const auto end = sorted.upper_bound(range.last);
  if (range.backwards) {
    take(std::make_reverse_iterator(end), std::make_reverse_iterator(first));
  } else {
    take(first, end);
  }

  // Each erasure passed on the way may hide one of the base's keys.
  const auto own = std::ssize(found);
  for (const RowKey& key : base_->keys(type, range, limit + erased)) {
    if (!changes_->entries.contains(key)) found.push_back(key);
  }
  std::inplace_merge(
      found.begin(), found.begin() + own, found.end(),
      [&](const RowKey& a, const RowKey& b) { return range.backwards ? b < a : a < b; });
  found.resize(std::min(found.size(), limit));
  return found;
}

void* Overlay::change(const Type& type, const RowKey& key) {
  if (const auto found = changes_->entries.find(key); found != changes_->entries.end()) {
    found->second.edited = true;
    return found->second.row.get();
  }
  const void* original = base_->lookup(type, key);
  if (!original) return nullptr;
  auto& entry = changes_->entry(key);
  entry = {Value::copy_of({type, original}), true};
  return entry.row.get();
}

void Overlay::store(const RowKey& key, Value row) {
  auto& entry = changes_->entry(key);
  std::swap(entry.row, row);
  if (row) changes_->retired.push_back(std::move(row));
}

void Overlay::rebase(const RowSource* base) { base_ = base; }

std::size_t Overlay::size() const { return changes_->entries.size(); }
void Overlay::expect(std::size_t changes) { changes_->entries.reserve(changes); }

void Overlay::absorb(Overlay& above) {
  for (auto& [key, entry] : above.changes_->entries) changes_->entry(key) = std::move(entry);
  *above.changes_ = {};
}

void Overlay::each_change(const std::function<void(const RowKey&, const Value&)>& visit) const {
  for (const auto& [key, entry] : changes_->entries) visit(key, entry.row);
}

void Overlay::give_up_edited(const std::function<void(const RowKey&, Value)>& take) {
  for (auto& [key, entry] : changes_->entries) {
    if (entry.edited) take(key, std::move(entry.row));
  }
}

void Overlay::release() { changes_->retired.clear(); }

}  // namespace baize
