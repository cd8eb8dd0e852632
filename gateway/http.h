#pragma once

// Requests and responses as the gateway sees them, whatever carried them.

#include <absl/functional/any_invocable.h>

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "events/json_reader.h"
#include "schemas/core.h"

namespace baize::gateway {

/// The views last until the response is given.
struct Request {
  std::string_view method;
  std::string_view target;
  std::string_view body;

  std::string_view host;
  std::string_view origin;
  std::string_view authorization;
  std::string_view cookie;
  std::string_view content_type;
  std::string_view accept_encoding;
  std::string_view user_agent;
  std::optional<std::string_view> idempotency_key;
  std::optional<std::string_view> venue;
  std::optional<std::string_view> time;
  /// Whom the page that sent it takes the cookie to stand for.
  std::optional<std::string_view> actor;
  std::string_view approval;
  bool has_csrf_header = false;

  /// The client's, as a trusted proxy gives it when there is one.
  std::string_view address;
  bool is_secure = false;
  /// From the command line, which has the data directory and so needs no credential.
  bool is_console = false;

  [[nodiscard]] std::string_view path() const { return target.substr(0, target.find('?')); }
};

struct Response {
  int status = 200;
  std::string body;
  /// In place of `body`: bytes that last as long as the program, and are never copied.
  std::string_view fixed_body;
  std::string_view content_type = "application/json";
  std::string_view cache_control = "no-store";
  /// For `Baize-Seq`.
  Position position = 0;
  std::vector<std::pair<std::string_view, std::string>> headers;
  /// For the server's log.
  std::optional<Refusal> refusal;
  /// For the audit log: whose sign-in or PIN it was, when the request's credential does not say.
  ActorId concerns;
  bool concerns_a_player = false;

  [[nodiscard]] std::string_view bytes() const { return body.empty() ? fixed_body : body; }
};

using Respond = absl::AnyInvocable<void(Response)>;

Response succeeded(Ref data, const Secrets& secrets, Position position);
Response refused(const Refused& refusal, Position position);

/// The decoded parameters of a target's query string.
Outcome<std::vector<Parameter>> query_of(std::string_view target);
/// Removes a parameter and returns its value. One given twice leaves the other to be refused.
std::optional<std::string> take(std::vector<Parameter>& parameters, std::string_view name);

/// For a path segment or a query value.
std::string percent_encoded(std::string_view text);
std::optional<std::string> percent_decoded(std::string_view text);

std::string_view cookie_named(std::string_view header, std::string_view name);

}  // namespace baize::gateway
