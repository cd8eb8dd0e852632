#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "gateway/quota.h"

namespace baize::gateway {

/// What one WebSocket has to send. The socket pulls, so a slow reader piles nothing up.
class Feed {
 public:
  virtual ~Feed() = default;

  /// Null when there is nothing new.
  virtual std::shared_ptr<const std::string> next() = 0;

  /// False once its credential has been revoked or has lost its rights. Ask before every message.
  std::function<bool()> is_allowed;
  /// Set by the socket. Called when next() may have something.
  std::function<void()> wake;
  /// One of the sockets that its caller may have.
  Quota::Share place;
};

/// Also drops those that have closed.
inline void wake_all(std::vector<std::weak_ptr<Feed>>& feeds) {
  std::erase_if(feeds, [](const auto& feed) { return feed.expired(); });
  for (const auto& weak : feeds) {
    if (const auto feed = weak.lock(); feed && feed->wake) feed->wake();
  }
}

}  // namespace baize::gateway
