#include "gateway/core/pages.h"

#include <algorithm>
#include <cstring>
#include <ranges>

#include "events/flat.h"

namespace baize::core {
namespace {

constexpr std::size_t page_bytes = 16 << 10;

std::string bytes_of(const RowKey& key) {
  std::string bytes;
  key.append_to(bytes);
  return bytes;
}

/// An entry is its key, a length of four bytes, and a FlatBuffer.
void append_entry(std::string& page, const RowKey& key, std::string_view row) {
  const auto size = static_cast<std::uint32_t>(row.size());
  key.append_to(page);
  page.append(reinterpret_cast<const char*>(&size), sizeof size).append(row);
}

}  // namespace

Pages::Page& Pages::page_for(const RowKey& key) const {
  if (const auto found = pages_.lower_bound(key);
      found != pages_.end() && found->second.first <= key)
    return found->second;

  const auto stored = database_.find(
      "SELECT first, last, rows FROM baize_core.pages WHERE store_id = $1 AND last >= $2 "
      "ORDER BY last LIMIT 1",
      store_, pg::Bytes{bytes_of(key)});
  const RowKey last =
      stored ? RowKey::from_bytes((*stored)["last"].view().data()) : RowKey::last_of(UINT16_MAX);
  Page& page = pages_[last];
  page.last = last;
  if (!stored) return page;

  page.first = RowKey::from_bytes((*stored)["first"].view().data());
  page.bytes = (*stored)["rows"].view();
  for (std::string_view rest = page.bytes; !rest.empty();) {
    std::uint32_t size = 0;
    constexpr std::size_t heading = RowKey::size + sizeof size;
    if (rest.size() >= heading) std::memcpy(&size, rest.data() + RowKey::size, sizeof size);
    if (rest.size() < heading + size) throw pg::Trouble("a page of rows is cut short");
    page.entries.push_back({RowKey::from_bytes(rest.data()), rest.substr(heading, size)});
    rest.remove_prefix(heading + size);
  }
  return page;
}

const void* Pages::lookup(const Type& type, const RowKey& key) const {
  auto& entries = page_for(key).entries;
  const auto found = std::ranges::lower_bound(entries, key, {}, &Entry::key);
  if (found == entries.end() || found->key != key) return nullptr;
  if (!found->row) found->row = decode(found->bytes, type);
  return found->row.get();
}

std::vector<RowKey> Pages::keys(const Type& /*type*/, const KeyRange& range,
                                std::size_t limit) const {
  std::vector<RowKey> found;
  const auto take = [&](auto&& entries) {
    for (const Entry& entry : entries) {
      if (found.size() < limit && range.first <= entry.key && entry.key <= range.last)
        found.push_back(entry.key);
    }
  };
  for (RowKey next = range.backwards ? range.last : range.first; found.size() < limit;) {
    const Page& page = page_for(next);
    if (range.backwards) take(std::views::reverse(page.entries));
    if (!range.backwards) take(page.entries);
    if (range.backwards ? page.first <= range.first : page.last >= range.last) break;
    next = range.backwards ? page.first.previous() : page.last.next();
  }
  return found;
}

void Pages::save(const Overlay& changes) {
  std::vector<std::pair<RowKey, const Value*>> sorted;
  changes.each_change([&](const RowKey& key, const Value& row) { sorted.emplace_back(key, &row); });
  const auto key_of = [](const auto& change) { return change.first; };
  std::ranges::sort(sorted, {}, key_of);

  pg::Copy written("baize_core.pages (store_id, first, last, rows)");
  for (auto next = sorted.begin(); next != sorted.end();) {
    const Page& page = page_for(next->first);
    const auto end = std::ranges::upper_bound(next, sorted.end(), page.last, {}, key_of);
    rewrite(page, {std::exchange(next, end), end}, written);
    database_.run("DELETE FROM baize_core.pages WHERE store_id = $1 AND last = $2", store_,
                  pg::Bytes{bytes_of(page.last)});
  }
  database_.copy(written);
  pages_.clear();
}

void Pages::rewrite(const Page& page, Changes changes, pg::Copy& written) const {
  RowKey first = page.first;
  std::string bytes;
  const auto finish = [&](const RowKey& last) {
    written.row(store_, pg::Bytes{bytes_of(first)}, pg::Bytes{bytes_of(last)}, pg::Bytes{bytes});
    bytes.clear();
  };
  const auto add = [&](const RowKey& key, std::string_view row) {
    if (bytes.size() >= page_bytes) {
      finish(key.previous());
      first = key;
    }
    append_entry(bytes, key, row);
  };

  auto old = page.entries.begin();
  std::string encoded;
  for (const auto& [key, row] : changes) {
    for (; old != page.entries.end() && old->key <= key; ++old) {
      if (old->key != key) add(old->key, old->bytes);
    }
    if (!*row) continue;
    encode(row->ref(), encoded);
    add(key, encoded);
  }
  for (; old != page.entries.end(); ++old) add(old->key, old->bytes);
  finish(page.last);
}

}  // namespace baize::core
