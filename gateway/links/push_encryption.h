#pragma once

// RFC 8291.

#include "gateway/links/p256.h"

namespace baize::gateway {

/// The keys of a browser's subscription.
struct Recipient {
  /// From base64url. Nothing when either is not a key.
  static std::optional<P256> key_from(std::string_view p256dh);
  static std::optional<std::string> secret_from(std::string_view auth);

  P256 key;
  std::string secret;
};

/// One aes128gcm record with its header, under a new key and salt.
std::string encrypt_push(std::string_view plain, const Recipient& recipient);
/// A sender's key or a salt that is used twice gives the text away.
std::string encrypt_push(std::string_view plain, const Recipient& recipient, const P256& sender,
                         std::string_view salt);

}  // namespace baize::gateway
