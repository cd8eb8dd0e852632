#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "events/row_key.h"

namespace baize {

/// A key as one snapshot wrote it. Those of one key sort newest first.
struct Version {
  RowKey key;
  Position snapshot = 0;

  friend bool operator==(const Version&, const Version&) = default;
  friend std::strong_ordering operator<=>(const Version& left, const Version& right) {
    const auto by_key = left.key <=> right.key;
    return by_key == 0 ? right.snapshot <=> left.snapshot : by_key;
  }
};

/// Where a page lies in its file, and enough about it that most searches need not read it.
struct Link {
  Version first;
  /// The earliest snapshot of anything in it or below it.
  Position oldest = 0;
  std::uint64_t offset = 0;
  std::uint64_t checksum = 0;
  std::uint32_t packed_size = 0;
  std::uint32_t size = 0;
  std::uint64_t count = 0;
};

/// Sorted entries of one size, and then their values. It is compressed as it lies in memory, so
/// once unpacked it is searched with no parsing.
class Page {
 public:
  struct Entry {
    Version version;
    std::uint32_t start = 0;
    std::uint32_t size = 0;
  };

  /// A page is closed once it holds this many bytes.
  static constexpr std::size_t usual_size = 8 << 10;

  Page() = default;
  /// `packed` must have the link's checksum.
  Page(const Link& link, std::string_view packed);

  /// Compresses a page onto the end of `out`, and fills in the link's sizes and checksum.
  static void pack(std::span<const Entry> entries, std::string_view values, Link& link,
                   std::string& out);

  [[nodiscard]] std::span<const Entry> entries() const { return entries_; }
  [[nodiscard]] std::string_view value(const Entry& entry) const {
    return {bytes_.get() + entries_.size_bytes() + entry.start, entry.size};
  }

  /// In a page of pages, an entry has the last version below it. Its value is a link, and for a
  /// leaf then a Bloom filter of the leaf's keys.
  [[nodiscard]] Link link(const Entry& entry) const;
  [[nodiscard]] std::string_view filter(const Entry& entry) const {
    return value(entry).substr(sizeof(Link));
  }

 private:
  std::unique_ptr<char[]> bytes_;  // NOLINT(*-avoid-c-arrays): it is not zeroed first.
  std::span<const Entry> entries_;
};

std::uint64_t checksum_of(std::string_view bytes);

std::string filter_of(std::span<const Page::Entry> entries);
bool may_be_in(std::string_view filter, const RowKey& key);

template <class Plain>
  requires std::has_unique_object_representations_v<Plain>
std::string_view plain_bytes(const Plain& value) {
  return {reinterpret_cast<const char*>(&value), sizeof value};
}

}  // namespace baize
