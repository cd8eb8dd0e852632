#include "gateway/links/twilio.h"

#include <fmt/core.h>
#include <simdjson.h>

#include <algorithm>

#include "engine/base64.h"
#include "gateway/http.h"
#include "gateway/links/exchange.h"
#include "gateway/links/phone_numbers.h"

namespace baize::gateway {
namespace {

using outbox::Fault;
using outbox::Receipt;

constexpr std::int64_t longest_validity = 36'000;

Post create_message(const TwilioAccount& account, const std::string& to, const Errand& errand) {
  const auto& letter = errand.parcel.message.letter;
  return {fmt::format("{}/2010-04-01/Accounts/{}/Messages.json", account.origin, account.sid),
          {"Authorization: Basic " + to_base64(account.sid + ":" + account.token),
           "Content-Type: application/x-www-form-urlencoded"},
          fmt::format("To={}&{}={}&Body={}&ValidityPeriod={}", percent_encoded(to),
                      is_twilio_sid(account.sender, "MG") ? "MessagingServiceSid" : "From",
                      percent_encoded(account.sender),
                      percent_encoded(letter.title + ": " + letter.body),
                      std::min(errand.seconds_left, longest_validity))};
}

/// The status has the last word, whatever the body holds.
Receipt read_reply(Exchange done) {
  simdjson::dom::parser parser;
  const auto reply = parser.parse(done.body);
  std::string_view text;
  std::int64_t code = 0;
  if (!done.receipt.fault) {
    // It is stored in clear, so it has to be nothing but an id.
    if (!reply["sid"].get(text) && is_twilio_sid(text, "SM")) done.receipt.reference = text;
  } else {
    if (!reply["code"].get(code)) done.receipt.code = code;
    if (!reply["message"].get(text)) done.receipt.detail = as_detail(text);
  }
  return done.receipt;
}

}  // namespace

bool is_twilio_sid(std::string_view text, std::string_view kind) {
  return text.size() == 34 && text.starts_with(kind) &&
         text.find_first_not_of("0123456789abcdefABCDEF", 2) == std::string_view::npos;
}

Channel sms_channel(std::optional<TwilioAccount> account) {
  return [account = std::move(account)](const Errand& errand) -> Receipt {
    if (!account) return {.fault = Fault::not_set_up};
    const std::string typed = errand.secrets.open(*errand.parcel.phone).value_or("");
    const auto to = in_e164(typed, errand.parcel.calling_code);
    if (!to) return {.fault = Fault::bad_number};
    return read_reply(exchange(create_message(*account, *to, errand), errand));
  };
}

}  // namespace baize::gateway
