#pragma once

#include <optional>
#include <string>

namespace baize::gateway {

struct TwilioAccount {
  std::string sid;
  std::string token;
  /// A number, a sender's name, or the SID of a messaging service.
  std::string sender;
  std::string origin = "https://api.twilio.com";
};

/// What the server's operator has said about outside services.
struct LinkSettings {
  std::optional<TwilioAccount> twilio;
  /// Where a push may go, besides the browsers' own services. Empty for nowhere.
  std::string push_origin;
  /// A mailto: or https: address at which a push service can reach the operator.
  std::string push_contact;
};

}  // namespace baize::gateway
