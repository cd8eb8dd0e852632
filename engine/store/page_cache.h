#pragma once

#include <array>
#include <memory>
#include <mutex>

#include "engine/store/volume.h"

namespace baize {

/// Unpacked pages, about 16 MB at most. A page is known by its checksum, so one that a merge copies
/// stays cached, and has two slots that it may take. Safe from any thread.
class PageCache {
 public:
  std::shared_ptr<const Page> page(const Volume& volume, const Link& link);

 private:
  struct Slot {
    std::uint64_t checksum = 0;
    std::shared_ptr<const Page> page;
  };
  /// The one last used comes first.
  using Pair = std::array<Slot, 2>;

  std::mutex mutex_;
  std::array<Pair, 1024> pairs_;
};

}  // namespace baize
