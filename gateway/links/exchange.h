#pragma once

// One HTTP request to an outside service.

#include <string>
#include <vector>

#include "gateway/links/channel.h"

namespace baize::gateway {

struct Post {
  std::string url;
  /// Such as "TTL: 60".
  std::vector<std::string> headers;
  std::string body;
};

struct Exchange {
  /// What the status, or the want of one, means for any provider.
  outbox::Receipt receipt;
  /// The start of the reply's body.
  std::string body;
};

/// Never follows a redirect, and never sends twice.
Exchange exchange(const Post& post, const Leash& leash);

/// A provider's words cut to a length worth keeping, or nothing when they are not text.
std::optional<std::string> as_detail(std::string_view words);

}  // namespace baize::gateway
