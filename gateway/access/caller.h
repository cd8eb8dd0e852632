#pragma once

#include <optional>
#include <string>
#include <vector>

#include "gateway/access/credentials.h"
#include "gateway/access/roles.h"
#include "gateway/http.h"
#include "projections/rows.h"

namespace baize::gateway {

inline constexpr std::string_view session_cookie = "baize_session";
inline constexpr std::string_view terminal_cookie = "baize_terminal";

inline constexpr Duration staff_session = days(30);
/// Longer than any shift.
inline constexpr Duration terminal_session = hours(16);
/// A player has no password, and would have to come to the desk.
inline constexpr Duration player_session = days(365);

struct Caller {
  /// Nobody, for the command line and for a shared link.
  ActorId actor_id;
  std::optional<Role> role;
  /// For a member.
  std::optional<PlayerId> player_id;
  /// The one thing that a shared link opens.
  std::optional<AnyId> shared;
  /// Empty for every venue.
  std::vector<VenueId> venue_ids;
  std::string credential_id;
  bool by_cookie = false;
  /// The one feed that a feed's token may report to, when it is kept to one.
  std::optional<AnyId> feed_id;
};

std::optional<std::string_view> bearer_of(const Request& request);
/// A `Set-Cookie` for a session. Browsers drop a Secure cookie that comes over plain HTTP, which is
/// how a house's Wi-Fi is served.
std::string cookie_for(std::string_view token, Duration life, const Request& request,
                       std::string_view name = session_cookie);

/// Who holds a credential now: a user's role is read afresh every time.
std::optional<Caller> holder_of(const std::string& credential_id, const Credentials& credentials,
                                const RowSource& rows);

/// Whoever has scanned a receipt's QR code, which opens that receipt as a shared link would.
std::optional<Caller> holder_of_receipt(const Request& request, const RowSource& rows,
                                        const Secrets& secrets);

/// The id of the shared terminal that a request comes from. One lasts until it is revoked, or until
/// whoever shared it is disabled.
std::optional<std::string> terminal_of(const Request& request, const Credentials& credentials,
                                       const RowSource& rows);

/// By bearer token, or else by cookie.
Outcome<Caller> identify(const Request& request, const Credentials& credentials,
                         const RowSource& rows);

/// The venue named, or else the caller's first.
Outcome<VenueId> venue_for(const Caller& caller, std::optional<std::string_view> named,
                           const RowSource& rows);

/// Whether a browser says that another site's page sent the request.
bool is_foreign(const Request& request, std::string_view public_url);

}  // namespace baize::gateway
