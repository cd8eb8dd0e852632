#include "gateway/access/caller.h"

#include <fmt/core.h>

#include <algorithm>

#include "events/text.h"
#include "projections/invoice/invoices.h"
#include "projections/players/players.h"
#include "schemas/organisation.h"

namespace baize::gateway {

using staff::Grant;

std::optional<std::string_view> bearer_of(const Request& request) {
  constexpr std::string_view scheme = "bearer ";
  if (lower_case(request.authorization.substr(0, scheme.size())) != scheme) return std::nullopt;
  return trimmed(request.authorization.substr(scheme.size()));
}

std::string cookie_for(std::string_view token, Duration life, const Request& request,
                       std::string_view name) {
  return fmt::format("{}={}; Path=/; Max-Age={}; HttpOnly; SameSite=Lax{}", name, token,
                     in_seconds(life), request.is_secure ? "; Secure" : "");
}

std::optional<Caller> holder_of_receipt(const Request& request, const RowSource& rows,
                                        const Secrets& secrets) {
  const auto* invoice = invoice::opened_by(rows, secrets, bearer_of(request).value_or(""));
  if (!invoice) return std::nullopt;
  return Caller{.shared = id_cast(invoice->id), .venue_ids = {invoice->venue_id}};
}

std::optional<Caller> holder_of(const std::string& credential_id, const Credentials& credentials,
                                const RowSource& rows) {
  const auto* credential = credentials.find(credential_id);
  if (!credential) return std::nullopt;
  Caller caller{.venue_ids = credential->venue_ids, .credential_id = credential_id};
  switch (credential->grant) {
    case Grant::shared_link:
      caller.shared = credential->subject_id;
      return caller;
    case Grant::api_token:
      caller.actor_id = credential->actor_id;
      caller.role = credential->role;
      caller.feed_id = credential->subject_id;
      return caller;
    case Grant::session:
    case Grant::sign_in_link:
    case Grant::terminal:
      break;
  }
  if (credential->terminal_id && !holder_of(*credential->terminal_id, credentials, rows))
    return std::nullopt;
  if (credential->player_id) {
    const auto& player = players::get_player(rows, *credential->player_id);
    if (player.erased) return std::nullopt;
    caller.actor_id = credential->actor_id;
    caller.role = Role::member;
    caller.player_id = player.id;
    return caller;
  }
  const auto* user = rows.find<staff::User>(credential->actor_id);
  if (!user || user->disabled || credential->position < user->cut_off) return std::nullopt;
  caller.actor_id = user->id;
  caller.role = user->role;
  caller.venue_ids = user->venue_ids;
  return caller;
}

std::optional<std::string> terminal_of(const Request& request, const Credentials& credentials,
                                       const RowSource& rows) {
  std::string id = Credentials::id_of(cookie_named(request.cookie, terminal_cookie));
  const auto* credential = credentials.find(id);
  if (!credential || credential->grant != Grant::terminal || !holder_of(id, credentials, rows))
    return std::nullopt;
  return id;
}

Outcome<Caller> identify(const Request& request, const Credentials& credentials,
                         const RowSource& rows) {
  if (request.is_console) return Caller{.role = Role::owner};

  const auto bearer = bearer_of(request);
  const bool by_cookie = !bearer;
  const auto token = bearer.value_or(cookie_named(request.cookie, session_cookie));
  const std::string id = Credentials::id_of(token);
  auto caller = holder_of(id, credentials, rows);
  if (!caller) return refuse(Refusal::unauthenticated);
  // A sign-in link and a terminal's token are good for one thing: getting a session.
  const auto& credential = credentials.all().at(id);
  const Grant grant = credential.grant;
  if (grant == Grant::sign_in_link || grant == Grant::terminal ||
      (by_cookie && grant != Grant::session))
    return refuse(Refusal::unauthenticated);
  if (credential.terminal_id && credential.terminal_id != terminal_of(request, credentials, rows))
    return refuse(Refusal::unauthenticated);
  // Tabs share a cookie, so one that is still retrying may find the next person's there.
  if (by_cookie && request.actor && *request.actor != to_text(caller->actor_id))
    return refuse(Refusal::unauthenticated);
  caller->by_cookie = by_cookie;
  return std::move(*caller);
}

Outcome<VenueId> venue_for(const Caller& caller, std::optional<std::string_view> named,
                           const RowSource& rows) {
  const auto& all = rows.get<organisation::Organisation>().venue_ids;
  const auto& own = caller.venue_ids.empty() ? all : caller.venue_ids;
  if (!named) return own.front();
  const auto id = id_cast<VenueId>(parse_id(*named).value_or(unknown_id));
  if (std::ranges::count(all, id) == 0) return not_found("Baize-Venue");
  if (std::ranges::count(own, id) == 0) return refuse(Refusal::forbidden, {.field = "Baize-Venue"});
  return id;
}

bool is_foreign(const Request& request, std::string_view public_url) {
  if (request.origin.empty() || request.origin == public_url) return false;
  // Anyone on the path can forge a page at our own host's plain address.
  if (request.is_secure && !request.origin.starts_with("https://")) return true;
  const auto scheme_end = request.origin.find("://");
  return scheme_end == std::string_view::npos ||
         lower_case(request.origin.substr(scheme_end + 3)) != lower_case(request.host);
}

}  // namespace baize::gateway
