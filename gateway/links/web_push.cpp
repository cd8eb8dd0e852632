#include "gateway/links/web_push.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "events/json_writer.h"
#include "gateway/links/exchange.h"
#include "gateway/links/push_encryption.h"
#include "gateway/links/vapid.h"

namespace baize::gateway {
namespace {

using outbox::Fault;
using outbox::Receipt;

/// One that begins with a dot stands for the hosts under it.
constexpr std::array<std::string_view, 4> push_services{
    "fcm.googleapis.com", ".push.services.mozilla.com", ".push.apple.com", ".notify.windows.com"};

/// With so few characters there is no port, user or escape, and so no second way to read it.
bool is_push_service(std::string_view origin) {
  constexpr std::string_view scheme = "https://";
  if (!origin.starts_with(scheme)) return false;
  const std::string_view host = origin.substr(scheme.size());
  if (host.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-.") != std::string_view::npos) {
    return false;
  }
  return std::ranges::any_of(push_services, [&](std::string_view service) {
    return service.starts_with('.') ? host.ends_with(service) : host == service;
  });
}

std::string payload_of(const outbox::Letter& letter) {
  return fmt::format(R"({{"title":{},"body":{},"tag":"{}"}})", json_string(letter.title),
                     json_string(letter.body), to_text(letter.subject));
}

Receipt read_push_reply(Exchange done) {
  Receipt& receipt = done.receipt;
  if (receipt.status == 404 || receipt.status == 410) receipt.fault = Fault::device_gone;
  if (receipt.fault && receipt.status) receipt.detail = as_detail(done.body);
  return receipt;
}

}  // namespace

std::optional<std::string> push_service_of(std::string_view endpoint,
                                           const LinkSettings& settings) {
  const auto is_plain = [](char letter) { return letter > ' ' && letter <= '~' && letter != '\\'; };
  const auto host = endpoint.find("://");
  if (host == std::string_view::npos || !std::ranges::all_of(endpoint, is_plain)) {
    return std::nullopt;
  }
  const std::string_view origin = endpoint.substr(0, endpoint.find('/', host + 3));
  if (origin != settings.push_origin && !is_push_service(origin)) return std::nullopt;
  return std::string(origin);
}

Channel push_channel(LinkSettings settings, const DataDirectory& directory) {
  return [settings = std::move(settings), &directory](const Errand& errand) -> Receipt {
    const auto opened = [&](const Sealed& text) { return errand.secrets.open(text).value_or(""); };
    const auto& device = *errand.parcel.device;
    const auto& letter = errand.parcel.message.letter;
    const auto key = Recipient::key_from(opened(device.p256dh));
    const auto secret = Recipient::secret_from(opened(device.auth));
    if (!key || !secret) return {.fault = Fault::device_gone};

    const std::string endpoint = opened(device.endpoint);
    // The operator may have changed their mind since the browser subscribed.
    const auto service = push_service_of(endpoint, settings);
    const auto own_key = read_push_key(directory);
    if (!service || !own_key) return {.fault = Fault::not_set_up};

    const Post post{
        endpoint,
        {"Authorization: " + vapid_authorization(*own_key, *service, settings.push_contact),
         "Content-Type: application/octet-stream", "Content-Encoding: aes128gcm",
         fmt::format("TTL: {}", errand.seconds_left),
         fmt::format("Urgency: {}", letter.urgent ? "high" : "normal")},
        encrypt_push(payload_of(letter), {*key, *secret})};
    return read_push_reply(exchange(post, errand));
  };
}

}  // namespace baize::gateway
