#pragma once

#include "gateway/links/p256.h"
#include "tests/outside_in/stand_in.h"

namespace baize::testing::outside_in {

/// A browser's end of a push subscription.
struct Browser {
  explicit Browser(std::string at) : endpoint(std::move(at)) {}

  /// The body of a request to subscribe.
  [[nodiscard]] std::string subscription() const;
  /// Throws unless it is one whole aes128gcm record for this browser.
  [[nodiscard]] Json decrypt(const std::string& body) const;

  std::string endpoint;
  gateway::P256 key = gateway::P256::generate();
  std::string secret = "sixteen bytes...";
};

/// The claims of a VAPID Authorization header. Throws unless that key, in base64url, signed them.
Json verified_claims(const std::string& authorization, const std::string& public_key);

}  // namespace baize::testing::outside_in
