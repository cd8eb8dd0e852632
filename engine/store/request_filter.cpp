#include "engine/store/request_filter.h"

namespace baize {
namespace {

/// Built with two keys to a word and dropped at four, where one new key in 200 gets through.
constexpr std::size_t keys_per_word = 2;

/// Five bits of one word, so that a lookup touches one cache line.
std::uint64_t bits_of(std::uint32_t tag) {
  std::uint64_t mixed = tag * 0x9e3779b97f4a7c15U;
  std::uint64_t bits = 0;
  for (int count = 0; count < 5; ++count, mixed <<= 6) bits |= std::uint64_t{1} << (mixed >> 58);
  return bits;
}

}  // namespace

void RequestFilter::Bloom::add(std::uint32_t tag) {
  words[tag % words.size()] |= bits_of(tag);
  ++count;
}

bool RequestFilter::Bloom::may_have(std::uint32_t tag) const {
  return (~words[tag % words.size()] & bits_of(tag)) == 0;
}

std::vector<Position> RequestFilter::candidates(const Views& views, Position last, Digest key) {
  Bloom& bloom = blooms_[bucket_of(key)];
  const bool built = !bloom.words.empty();
  if (built && !bloom.may_have(tag_of(key))) return {};

  const auto entries = views.entries({Facet::request, bucket_of(key)}, 1, last, false, no_limit);
  if (!built) bloom.words.resize((entries.size() / keys_per_word) + 64);
  std::vector<Position> found;
  for (const IndexEntry& entry : entries) {
    if (!built) bloom.add(entry.tag);
    if (entry.tag == tag_of(key)) found.push_back(entry.position);
  }
  return found;
}

void RequestFilter::add(const EventIndex& index) {
  for (const auto& [term, list] : index.lists()) {
    if (term.facet != Facet::request || blooms_[term.value].words.empty()) continue;
    Bloom& bloom = blooms_[term.value];
    for (const IndexEntry& entry : unpack(term.facet, list.packed)) bloom.add(entry.tag);
    if (bloom.count > 2 * keys_per_word * bloom.words.size()) bloom = {};
  }
}

}  // namespace baize
