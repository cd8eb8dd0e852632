#include "gateway/transport/wire.h"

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
  const std::string lower = lower_case(name);
  const std::string_view key = lower;
  if (key == "host") request.host = value;
  if (key == "origin") request.origin = value;
  if (key == "authorization") request.authorization = value;
  if (key == "user-agent") request.user_agent = value;
  if (key == "cookie") request.cookie = value;
  if (key == "content-type") request.content_type = value;
  if (key == "accept-encoding") request.accept_encoding = value;
  if (key == "idempotency-key") request.idempotency_key = value;
  if (key == "baize-venue") request.venue = value;
  if (key == "baize-actor") request.actor = value;
  if (key == "baize-approval") request.approval = value;
  if (key == "baize-time") request.time = value;
  if (key == "baize-csrf") request.has_csrf_header = true;
  if (from_proxy && key == "x-forwarded-for") request.address = last_item(value);
  if (from_proxy && key == "x-forwarded-proto") request.is_secure = last_item(value) == "https";
}

std::string head_of(const Request& request, const Response& response, bool keep_alive) {
  std::string head;
  head.reserve(512);
  const auto add = [&head](std::string_view name, std::string_view value) {
    head.append(name).append(": ").append(value).append("\r\n");
  };
  head.append("HTTP/1.1 ").append(std::to_string(response.status)).append(" ");
  head.append(reason_for(response.status)).append("\r\n");
  add("Content-Type", response.content_type);
  add("Content-Length", std::to_string(response.bytes().size()));
  add("Cache-Control", response.cache_control);
  add("Baize-Seq", std::to_string(response.position));
  add("Connection", keep_alive ? "keep-alive" : "close");
  head.append(for_every_reply);
  head.append(response.content_type == "application/json" ? for_json : for_pages);
  if (request.is_secure) add("Strict-Transport-Security", "max-age=15552000");
  for (const auto& [name, value] : response.headers) add(name, value);
  head.append("\r\n");
  return head;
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
