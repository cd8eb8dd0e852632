#include "gateway/transport/wire.h"

#include <fmt/format.h>

#include "engine/logging.h"
#include "events/text.h"
#include "gateway/live/wish.h"

namespace baize::gateway {
namespace {

constexpr std::string_view for_every_reply = "X-Content-Type-Options: nosniff\r\n";

// With no-referrer, browsers would send our own pages' requests with `Origin: null`.
constexpr std::string_view for_pages =
    "Content-Security-Policy: default-src 'self'; img-src 'self' data:; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'\r\n"
    "Referrer-Policy: same-origin\r\n"
    "X-Frame-Options: DENY\r\n";

constexpr std::string_view for_json =
    "Content-Security-Policy: default-src 'none'; frame-ancestors 'none'\r\n";

/// A proxy appends what it saw to whatever the client claimed, so only the last is believed.
std::string_view last_item(std::string_view list) {
  return trimmed(list.substr(list.rfind(',') + 1));
}

std::string_view reason_for(int status) {
  if (status < 400) return "OK";
  return status < 500 ? "Refused" : "Failed";
}

/// The table's own spelling, because whatever a client put in a target could be a name or a token.
std::string_view route_of(const Request& request) {
  if (const auto match = routes().find(request.method, request.path())) return match->route->path;
  if (const auto match = routes().find_socket(request.path())) return match->route->socket_path;
  return request.path() == events_socket ? events_socket : "";
}

}  // namespace

void read_header(Request& request, std::string_view name, std::string_view value, bool from_proxy) {
  const std::string key = lower_case(name);
  if (key == "host") request.host = value;
  if (key == "origin") request.origin = value;
  if (key == "authorization") request.authorization = value;
  if (key == "user-agent") request.user_agent = value;
  if (key == "cookie") request.cookie = value;
  if (key == "content-type") request.content_type = value;
  if (key == "accept-encoding") request.accept_encoding = value;
  if (key == "idempotency-key") request.idempotency_key = value;
  if (key == "baize-venue") request.venue = value;
  if (key == "baize-approval") request.approval = value;
  if (key == "baize-time") request.time = value;
  if (key == "baize-csrf") request.has_csrf_header = true;
  if (from_proxy && key == "x-forwarded-for") request.address = last_item(value);
  if (from_proxy && key == "x-forwarded-proto") request.is_secure = last_item(value) == "https";
}

std::string head_of(const Request& request, const Response& response, bool keep_alive) {
  fmt::memory_buffer head;
  const auto out = std::back_inserter(head);
  fmt::format_to(out,
                 "HTTP/1.1 {} {}\r\nContent-Type: {}\r\nContent-Length: {}\r\nCache-Control: "
                 "{}\r\nBaize-Seq: {}\r\nConnection: {}\r\n",
                 response.status, reason_for(response.status), response.content_type,
                 response.bytes().size(), response.cache_control, response.position,
                 keep_alive ? "keep-alive" : "close");
  head.append(for_every_reply);
  head.append(response.content_type == "application/json" ? for_json : for_pages);
  if (request.is_secure) fmt::format_to(out, "Strict-Transport-Security: max-age=15552000\r\n");
  for (const auto& [name, value] : response.headers) fmt::format_to(out, "{}: {}\r\n", name, value);
  fmt::format_to(out, "\r\n");
  return fmt::to_string(head);
}

void log_exchange(const Request& request, const Response& response, Duration took) {
  // What succeeds is in the books already.
  const bool notable = response.status >= 400 || took > seconds(1) ||
                       (request.method != "GET" && request.path().starts_with("/api/auth/"));
  const auto level = notable ? logging::Level::info : logging::Level::debug;
  if (!logging::is_on(level)) return;
  logging::write(level, "request",
                 {{"method", request.method.substr(0, 16)},
                  {"route", route_of(request)},
                  {"status", response.status},
                  {"refusal", response.refusal ? name_of(*response.refusal) : ""},
                  {"microseconds", took.micros},
                  {"address", request.address.substr(0, 64)}});
}

}  // namespace baize::gateway
