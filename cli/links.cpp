#include "cli/links.h"

#include <cstdlib>

#include "cli/commands.h"
#include "cli/network.h"
#include "engine/files.h"
#include "events/text.h"
#include "gateway/links/twilio.h"

namespace baize::cli {
namespace {

/// Empty when it is not set.
std::string variable(const char* name) {
  const char* value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe)
  return std::string(trimmed(value ? value : ""));
}

std::string origin_in(const char* name, const std::string& otherwise) {
  const std::string url = variable(name);
  return url.empty() ? otherwise : origin_of(url, name);
}

std::string twilio_token() {
  const std::string path = variable("BAIZE_TWILIO_TOKEN_FILE");
  if (path.empty()) return variable("BAIZE_TWILIO_TOKEN");
  const auto contents = read_file(path);
  if (!contents) throw Failure(Exit::refused, "BAIZE_TWILIO_TOKEN_FILE: there is no " + path);
  return std::string(trimmed(*contents));
}

std::optional<gateway::TwilioAccount> twilio_account() {
  gateway::TwilioAccount account{variable("BAIZE_TWILIO_ACCOUNT"), twilio_token(),
                                 variable("BAIZE_TWILIO_FROM")};
  if (account.sid.empty() && account.token.empty() && account.sender.empty()) return std::nullopt;
  if (account.sid.empty() || account.token.empty() || account.sender.empty()) {
    throw Failure(
        Exit::refused,
        "SMS needs all of BAIZE_TWILIO_ACCOUNT, BAIZE_TWILIO_TOKEN and BAIZE_TWILIO_FROM");
  }
  if (!gateway::is_twilio_sid(account.sid, "AC")) {
    throw Failure(Exit::refused, "BAIZE_TWILIO_ACCOUNT must be AC and 32 hexadecimal digits");
  }
  account.origin = origin_in("BAIZE_TWILIO_URL", account.origin);
  return account;
}

std::optional<gateway::NatsServer> nats_server() {
  const std::string url = variable("BAIZE_NATS_URL");
  return url.empty() ? std::nullopt : std::optional(nats_at(url, "BAIZE_NATS_URL"));
}

}  // namespace

gateway::NatsServer nats_at(const std::string& url, const std::string& setting) {
  for (const std::string_view each : split(url, ',')) {
    const std::string_view address = trimmed(each);
    const bool has_a_scheme = address.find("://") != std::string_view::npos;
    if (address.empty() ||
        (has_a_scheme && !address.starts_with("nats://") && !address.starts_with("tls://")))
      throw Failure(Exit::refused, setting + " must be like nats://HOST:4222 or tls://HOST:4222");
  }
  gateway::NatsServer server{url, variable("BAIZE_NATS_CREDENTIALS"), variable("BAIZE_NATS_CA")};
  for (const std::string& path : {server.credentials, server.authority}) {
    if (!path.empty() && !exists(path)) throw Failure(Exit::refused, "NATS: there is no " + path);
  }
  return server;
}

gateway::LinkSettings link_settings() {
  const std::string contact = variable("BAIZE_PUSH_CONTACT");
  if (!contact.empty() && !contact.starts_with("mailto:") && !contact.starts_with("https://")) {
    throw Failure(Exit::refused, "BAIZE_PUSH_CONTACT must begin with mailto: or https://");
  }
  const std::string authority = variable("BAIZE_SMTP_CA");
  if (!authority.empty() && !exists(authority))
    throw Failure(Exit::refused, "BAIZE_SMTP_CA: there is no " + authority);
  return {twilio_account(), origin_in("BAIZE_PUSH_ORIGIN", ""), contact, nats_server(), authority};
}

}  // namespace baize::cli
