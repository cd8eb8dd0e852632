#pragma once

#include <algorithm>
#include <atomic>
#include <functional>

#include "events/secrets.h"
#include "schemas/outbox_api.h"

namespace baize::gateway {

/// How another thread calls off a request to the outside.
struct Leash {
  /// Nothing may leave that has not left already.
  std::atomic<bool> recalled = false;
  /// No answer is worth waiting for.
  std::atomic<bool> abandoned = false;
};

/// One attempt at a message.
struct Errand : Leash {
  Errand(outbox::Parcel given, const Secrets& keys, Duration left)
      : parcel(std::move(given)),
        secrets(keys),
        seconds_left(std::max<std::int64_t>(in_seconds(left), 1)) {}

  outbox::Parcel parcel;
  const Secrets& secrets;
  /// Whole seconds until the message expires, and at least one.
  std::int64_t seconds_left;
};

/// Carries a message to the outside. It blocks, for a bounded time, on a thread of its own.
using Channel = std::function<outbox::Receipt(const Errand& errand)>;

}  // namespace baize::gateway
