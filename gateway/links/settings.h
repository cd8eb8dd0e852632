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

struct NatsServer {
  /// One address, or several with commas between. Each may hold a user and a password, or a token.
  std::string url;
  /// The path of a `.creds` file. Empty for none.
  std::string credentials;
  /// The path of the certificates to trust. With it, the connection must use TLS.
  std::string authority;
};

/// What the server's operator has said about outside services.
struct LinkSettings {
  std::optional<TwilioAccount> twilio;
  /// Where a push may go, besides the browsers' own services. Empty for nowhere.
  std::string push_origin;
  /// A mailto: or https: address at which a push service can reach the operator.
  std::string push_contact;
  std::optional<NatsServer> nats;
  /// The path of the certificates to trust for the mail server. Empty for the system's.
  std::string mail_authority;
};

}  // namespace baize::gateway
