#include "engine/store/request_filter.h"

#include "engine/store/bloom.h"

namespace baize {
namespace {

/// Built with two keys to a word and dropped at four.
constexpr std::size_t requests_per_word = 2;

}  // namespace

void RequestFilter::Bloom::add(std::uint32_t tag) {
  const BloomBits bits(tag, words.size());
  words[bits.word] |= bits.mask;
  ++count;
}

bool RequestFilter::Bloom::may_have(std::uint32_t tag) const {
  const BloomBits bits(tag, words.size());
  return bits.are_in(words[bits.word]);
}

std::vector<Position> RequestFilter::candidates(const Views& views, Position last, Digest key) {
  Bloom& bloom = blooms_[bucket_of(key)];
  const bool built = !bloom.words.empty();
  if (built && !bloom.may_have(tag_of(key))) return {};

  const auto entries = views.entries({Facet::request, bucket_of(key)}, 1, last, false, no_limit);
  if (!built) bloom.words.resize((entries.size() / requests_per_word) + 64);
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
    if (bloom.count > 2 * requests_per_word * bloom.words.size()) bloom = {};
  }
}

}  // namespace baize
