#include "engine/store/page.h"

#include <lz4.h>
#include <xxhash.h>

#include <cstring>
#include <vector>

#include "engine/store/bloom.h"
#include "events/errors.h"

namespace baize {
namespace {

constexpr std::size_t keys_per_word = 4;

BloomBits bits_of(const RowKey& key, std::size_t words) {
  return {static_cast<std::uint32_t>(key.hash()), words};
}

}  // namespace

Page::Page(const Link& link, std::string_view packed)
    : bytes_(new char[link.size]),
      entries_(reinterpret_cast<const Entry*>(bytes_.get()), link.count) {
  const int size = static_cast<int>(link.size);
  if (LZ4_decompress_safe(packed.data(), bytes_.get(), static_cast<int>(packed.size()), size) !=
      size) {
    throw Damage("a page of rows cannot be unpacked");
  }
}

void Page::pack(std::span<const Entry> entries, std::string_view values, Link& link,
                std::string& out) {
  thread_local std::string whole;
  thread_local std::string packed;
  whole.assign(reinterpret_cast<const char*>(entries.data()), entries.size_bytes()).append(values);
  const int size = static_cast<int>(whole.size());
  const int room = LZ4_compressBound(size);
  if (std::ssize(packed) < room) packed.resize(room);
  link.count = entries.size();
  link.size = size;
  link.packed_size = LZ4_compress_default(whole.data(), packed.data(), size, room);
  ensure(link.packed_size > 0, "a page of rows cannot be packed");
  link.checksum = checksum_of({packed.data(), link.packed_size});
  out.append(packed, 0, link.packed_size);
}

Link Page::link(const Entry& entry) const {
  Link link;
  std::memcpy(&link, value(entry).data(), sizeof link);
  return link;
}

std::uint64_t checksum_of(std::string_view bytes) {
  return XXH3_64bits(bytes.data(), bytes.size());
}

std::string filter_of(std::span<const Page::Entry> entries) {
  std::vector<std::uint64_t> words((entries.size() / keys_per_word) + 1);
  for (const Page::Entry& entry : entries) {
    const BloomBits bits = bits_of(entry.version.key, words.size());
    words[bits.word] |= bits.mask;
  }
  return {reinterpret_cast<const char*>(words.data()), std::span(words).size_bytes()};
}

bool may_be_in(std::string_view filter, const RowKey& key) {
  std::uint64_t word = 0;
  const BloomBits bits = bits_of(key, filter.size() / sizeof word);
  std::memcpy(&word, &filter[bits.word * sizeof word], sizeof word);
  return bits.are_in(word);
}

}  // namespace baize
