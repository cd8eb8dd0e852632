#include "gateway/links/smtp.h"

#include <fmt/core.h>

#include "engine/machine/time.h"
#include "gateway/links/curl.h"
#include "gateway/links/exchange.h"
#include "gateway/links/mime.h"
#include "gateway/links/vault.h"

namespace baize::gateway {
namespace {

using outbox::Fault;
using outbox::Security;

constexpr std::string_view smtp_vault = "smtp";
/// libcurl counts the greeting and the sign-in as connecting, and some servers pause before both.
constexpr long smtp_greeting_seconds = 20;
constexpr long smtp_total_seconds = 45;

struct Submitting {
  const Leash& leash;
  std::string_view unsent;
  /// The dot that ends the message follows at once. Before it, the server has taken nothing.
  bool ended = false;
  /// The last line with which the server turned something down.
  std::string complaint;
};

std::size_t give_message(char* buffer, std::size_t, std::size_t room, void* data) {
  auto& submitting = *static_cast<Submitting*>(data);
  if (submitting.leash.recalled) return CURL_READFUNC_ABORT;
  const std::size_t given = submitting.unsent.copy(buffer, room);
  submitting.unsent.remove_prefix(given);
  submitting.ended = given == 0;
  return given;
}

std::size_t keep_complaint(char* bytes, std::size_t, std::size_t size, void* data) {
  const std::string_view line(bytes, size);
  if (line.starts_with('4') || line.starts_with('5'))
    static_cast<Submitting*>(data)->complaint = line;
  return size;
}

Fault smtp_fault(CURLcode result, long status, const Submitting& submitting) {
  if (status / 100 == 4) return Fault::busy;
  if (submitting.ended && status / 100 != 5)
    return submitting.leash.abandoned ? Fault::interrupted : Fault::unanswered;
  if (result == CURLE_USE_SSL_FAILED || result == CURLE_PEER_FAILED_VERIFICATION ||
      result == CURLE_SSL_CACERT_BADFILE)
    return Fault::insecure;
  if (result == CURLE_LOGIN_DENIED) return Fault::bad_login;
  return status / 100 == 5 ? Fault::rejected : Fault::unreachable;
}

outbox::Receipt smtp_receipt(const Curl& curl, CURLcode result, const Submitting& submitting) {
  if (result == CURLE_OK) return {};
  long status = 0;
  curl_easy_getinfo(curl.handle(), CURLINFO_RESPONSE_CODE, &status);
  const Fault fault = smtp_fault(result, status, submitting);
  if (status < 400) return {.fault = fault, .detail = curl_easy_strerror(result)};
  return {.fault = fault, .status = status, .detail = as_detail(submitting.complaint)};
}

void aim_at_relay(Curl& curl, const outbox::Relay& relay, const std::string& authority) {
  const std::string url = fmt::format(
      "{}://{}:{}", relay.security == Security::tls ? "smtps" : "smtp", relay.host, relay.port);
  curl.set(CURLOPT_URL, url.c_str());
  curl.set(CURLOPT_PROTOCOLS_STR, "smtp,smtps");
  curl.set(CURLOPT_PROXY, "");
  // With anything less, a server that does not offer STARTTLS would get the password in clear.
  if (relay.security != Security::none) curl.set(CURLOPT_USE_SSL, long{CURLUSESSL_ALL});
  if (!authority.empty()) curl.set(CURLOPT_CAINFO, authority.c_str());
  curl.set(CURLOPT_CONNECTTIMEOUT, smtp_greeting_seconds);
  curl.set(CURLOPT_TIMEOUT, smtp_total_seconds);
  // The wait for an answer to QUIT heeds only this limit, and the leash only during the transfer.
  curl.set(CURLOPT_SERVER_RESPONSE_TIMEOUT, smtp_total_seconds);
  curl.set(CURLOPT_FORBID_REUSE, 1L);
}

std::string relay_account(const outbox::Relay& relay, const Secrets& secrets) {
  return fmt::format("{}\n{}\n", relay.host, relay.username ? secrets.name(*relay.username) : "");
}

}  // namespace

void keep_relay_password(const DataDirectory& directory, const outbox::Relay& relay,
                         const Secrets& secrets, std::string_view password) {
  keep_password(directory, smtp_vault, relay_account(relay, secrets).append(password));
}

std::string relay_password(const DataDirectory& directory, const outbox::Relay& relay,
                           const Secrets& secrets) {
  const std::string account = relay_account(relay, secrets);
  const std::string kept = password_for(directory, smtp_vault);
  return kept.starts_with(account) ? kept.substr(account.size()) : "";
}

Channel email_channel(const LinkSettings& settings, const DataDirectory& directory) {
  return [authority = settings.mail_authority,
          &directory](const Errand& errand) -> outbox::Receipt {
    const outbox::Relay& relay = *errand.parcel.relay;
    const outbox::Message& message = errand.parcel.message;
    const auto recipient = errand.secrets.open(*message.letter.address);
    if (!recipient) return {.fault = Fault::unreachable};

    Curl curl(errand);
    aim_at_relay(curl, relay, authority);
    if (relay.username) {
      const std::string password = relay_password(directory, relay, errand.secrets);
      if (password.empty()) return {.fault = Fault::not_set_up};
      curl.set(CURLOPT_USERNAME, errand.secrets.name(*relay.username).c_str());
      curl.set(CURLOPT_PASSWORD, password.c_str());
    }
    const Postmark postmark{errand.secrets.name(relay.sender), *recipient, message.id, real_time()};
    const std::string email = as_email(errand.parcel.sheet, postmark);
    const CurlList recipients = curl_list_of(postmark.recipient);
    Submitting submitting{errand, email};
    curl.set(CURLOPT_MAIL_FROM, postmark.sender.c_str());
    curl.set(CURLOPT_MAIL_RCPT, recipients.get());
    curl.set(CURLOPT_UPLOAD, 1L);
    curl.set(CURLOPT_READFUNCTION, give_message);
    curl.set(CURLOPT_READDATA, &submitting);
    curl.set(CURLOPT_HEADERFUNCTION, keep_complaint);
    curl.set(CURLOPT_HEADERDATA, &submitting);
    return smtp_receipt(curl, curl_easy_perform(curl.handle()), submitting);
  };
}

}  // namespace baize::gateway
