#pragma once

#include <array>
#include <memory>
#include <optional>

#include "engine/store/page_cache.h"
#include "projections/rows.h"

namespace baize {

/// Branches are cached apart, so that a long scan of leaves does not push them out.
using PageCaches = std::array<PageCache, 2>;

/// Searches one volume, blind to the versions after a position. It holds on to the pages of its
/// last search, which makes the next one nearby cheap. For one thread.
class VolumeReader {
 public:
  VolumeReader(std::shared_ptr<const Volume> volume, PageCaches& caches, Position at)
      : volume_(std::move(volume)), caches_(&caches), at_(at) {}

  /// The newest value of a key. It is valid until the next call.
  std::optional<std::string_view> find(const RowKey& key);
  /// The key that a walk over the range meets first.
  std::optional<RowKey> first_in(const KeyRange& range);

 private:
  enum Depth : std::uint8_t { branch, leaf };
  struct Held {
    std::uint64_t offset = 0;
    std::shared_ptr<const Page> page;
  };

  const Page& open(Depth depth, const Link& link);
  std::optional<RowKey> first_below(const Page& page, Depth below, const KeyRange& range);
  [[nodiscard]] std::optional<RowKey> first_in_leaf(const Page& page, const KeyRange& range) const;

  std::shared_ptr<const Volume> volume_;
  PageCaches* caches_;
  Position at_;
  std::array<Held, 2> held_;
};

}  // namespace baize
