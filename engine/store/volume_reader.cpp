#include "engine/store/volume_reader.h"

#include <algorithm>

namespace baize {
namespace {

using Entry = Page::Entry;

/// Null when every entry is before it.
const Entry* at_or_after(const Page& page, const Version& version) {
  const auto found = std::ranges::lower_bound(page.entries(), version, {}, &Entry::version);
  return found == page.entries().end() ? nullptr : &*found;
}

/// Calls `look` with entries in the range's direction, until it returns true. It starts with the
/// first whose key is not below the range, or backwards with the first that is above it.
template <class Look>
void each_towards(const Page& page, const KeyRange& range, Look look) {
  const auto entries = page.entries();
  const auto is_before = [&](const Entry& entry) {
    return range.backwards ? entry.version.key <= range.last : entry.version.key < range.first;
  };
  auto at = std::ranges::partition_point(entries, is_before) - entries.begin();
  if (range.backwards) at = std::min(at, std::ssize(entries) - 1);
  while (at >= 0 && at < std::ssize(entries) && !look(entries[at])) at += range.backwards ? -1 : 1;
}

}  // namespace

std::optional<std::string_view> VolumeReader::find(const RowKey& key) {
  const Version wanted{key, at_};
  const Page* page = &volume_->root();
  for (const Depth depth : {branch, leaf}) {
    const Entry* entry = at_or_after(*page, wanted);
    if (!entry) return std::nullopt;
    const Link link = page->link(*entry);
    if (key < link.first.key) return std::nullopt;
    if (depth == leaf && !may_be_in(page->filter(*entry), key)) return std::nullopt;
    page = &open(depth, link);
  }
  const Entry* entry = at_or_after(*page, wanted);
  return entry && entry->version.key == key ? std::optional(page->value(*entry)) : std::nullopt;
}

std::optional<RowKey> VolumeReader::first_in(const KeyRange& range) {
  return first_below(volume_->root(), branch, range);
}

const Page& VolumeReader::open(Depth depth, const Link& link) {
  Held& held = held_.at(depth);
  if (held.offset != link.offset) held = {link.offset, caches_->at(depth).page(*volume_, link)};
  return *held.page;
}

std::optional<RowKey> VolumeReader::first_below(const Page& page, Depth below,
                                                const KeyRange& range) {
  std::optional<RowKey> found;
  each_towards(page, range, [&](const Entry& entry) {
    const Link link = page.link(entry);
    if (range.last < link.first.key) return !range.backwards;
    if (entry.version.key < range.first) return true;
    if (link.oldest > at_) return false;

    const Version& near_end = range.backwards ? entry.version : link.first;
    if (range.first <= near_end.key && near_end.key <= range.last && near_end.snapshot <= at_) {
      found = near_end.key;
    } else if (below == branch) {
      found = first_below(open(branch, link), leaf, range);
    } else {
      found = first_in_leaf(open(leaf, link), range);
    }
    return found.has_value();
  });
  return found;
}

std::optional<RowKey> VolumeReader::first_in_leaf(const Page& page, const KeyRange& range) const {
  std::optional<RowKey> found;
  each_towards(page, range, [&](const Entry& entry) {
    const auto& [key, snapshot] = entry.version;
    if (range.last < key) return !range.backwards;
    if (key < range.first) return true;
    if (snapshot <= at_) found = key;
    return found.has_value();
  });
  return found;
}

}  // namespace baize
