#include "engine/store/shelf_reader.h"

#include <algorithm>

namespace baize {

std::string_view ShelfReader::find(const RowKey& key) {
  for (VolumeReader& volume : volumes_) {
    if (const auto value = volume.find(key)) return *value;
  }
  return {};
}

void ShelfReader::walk(KeyRange range, Visit visit) {
  struct Head {
    VolumeReader* volume;
    RowKey key;
  };
  if (range.last < range.first) return;
  std::vector<Head> heads;
  for (VolumeReader& volume : volumes_) {
    if (const auto key = volume.first_in(range)) heads.push_back({&volume, *key});
  }
  while (!heads.empty()) {
    // Of equals these give the first, which is the newest.
    const auto [volume, key] = range.backwards ? *std::ranges::max_element(heads, {}, &Head::key)
                                               : *std::ranges::min_element(heads, {}, &Head::key);
    const std::string_view value = volume->find(key).value_or("");
    if (!value.empty() && !visit(key, value)) return;

    if (key == (range.backwards ? range.first : range.last)) return;
    range = range.backwards ? KeyRange{range.first, key.previous(), true}
                            : KeyRange{key.next(), range.last};
    for (Head& head : heads) {
      if (head.key != key) continue;
      const auto next = head.volume->first_in(range);
      head = next ? Head{head.volume, *next} : Head{};
    }
    std::erase_if(heads, [](const Head& head) { return !head.volume; });
  }
}

}  // namespace baize
