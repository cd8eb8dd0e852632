#include "engine/store/page_cache.h"

#include <utility>

namespace baize {

std::shared_ptr<const Page> PageCache::page(const Volume& volume, const Link& link) {
  auto& [recent, other] = pairs_[link.checksum % pairs_.size()];
  std::unique_lock lock(mutex_);
  if (other.checksum == link.checksum) std::swap(recent, other);
  if (recent.checksum == link.checksum && recent.page) return recent.page;
  lock.unlock();

  auto page = std::make_shared<const Page>(volume.page(link));
  if (link.size > 2 * Page::usual_size) return page;
  lock.lock();
  other = std::exchange(recent, {link.checksum, page});
  return page;
}

}  // namespace baize
