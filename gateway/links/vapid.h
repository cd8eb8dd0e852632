#pragma once

// RFC 8292: how a push service knows that a message is from the server a browser subscribed to.

#include "engine/directory.h"
#include "gateway/links/p256.h"

namespace baize::gateway {

/// Nothing until one is made. Throws Damage when its file is unsound.
std::optional<P256> read_push_key(const DataDirectory& directory);
/// Makes one if need be.
P256 push_key(const DataDirectory& directory);

/// The value of an Authorization header for the push service at `origin`.
std::string vapid_authorization(const P256& key, std::string_view origin, std::string_view contact);

}  // namespace baize::gateway
