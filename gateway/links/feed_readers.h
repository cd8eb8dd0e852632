#pragma once

#include <list>

#include "gateway/site.h"

namespace baize::gateway {

/// Reads each feed that has a subject from NATS JetStream, on a thread of its own, and acknowledges
/// a message once what it says is durable. Use it from the engine's thread, and do not run the
/// engine's loop once it is gone.
class FeedReaders {
 public:
  explicit FeedReaders(Site& site);
  FeedReaders(const FeedReaders&) = delete;
  FeedReaders& operator=(const FeedReaders&) = delete;
  ~FeedReaders();

 private:
  class Reader;

  void keep_up_with_settings();

  Site& site_;
  std::list<Reader> readers_;
};

}  // namespace baize::gateway
