#pragma once

// Who may use a Core. Each of its users, tokens and players belongs to one organisation, and sees
// no other.

#include "gateway/access/caller.h"
#include "gateway/core/database.h"

namespace baize::core {

struct Holder {
  OrganisationId organisation_id = 0;
  gateway::Caller caller;
  /// A user's email, or a token's name.
  std::string name;
  staff::Grant grant = staff::Grant::session;
};

/// By its secret. Nothing when it is unknown, revoked or expired.
std::optional<Holder> holder_of(pg::Connection& database, std::string_view token);
/// By bearer token, or else by cookie.
Outcome<Holder> identify(pg::Connection& database, const gateway::Request& request);

/// Whom a credential is for: one of a user, a player, and a name with a role.
struct Bearer {
  OrganisationId organisation_id;
  std::optional<std::int32_t> user_id;
  std::optional<PlayerId> player_id;
  std::optional<std::string> name;
  std::optional<staff::Role> role;
};

/// With no `life`, it lasts until it is revoked.
staff::Issued issue(pg::Connection& database, const Bearer& bearer, staff::Grant grant,
                    std::optional<Duration> life);
/// It signs them in once, within a day. It takes the place of any earlier one.
staff::Issued issue_link(pg::Connection& database, const Bearer& bearer, const std::string& base);
Outcome<staff::Issued> invite_player(pg::Connection& database, OrganisationId organisation,
                                     PlayerId player, const std::string& base);
/// Uses a link up, and gives whom it was for.
std::optional<Bearer> redeem_link(pg::Connection& database, std::string_view token);
/// Gives how many there were.
std::size_t revoke_tokens(pg::Connection& database, OrganisationId organisation,
                          const std::string& name);

struct User {
  Bearer bearer;
  std::optional<std::string> password_hash;
};

std::optional<User> find_user(pg::Connection& database, const std::string& email);
/// For one who is there already, sets their role and password, and ends their sessions.
Outcome<void> save_user(pg::Connection& database, OrganisationId organisation,
                        const std::string& email, staff::Role role,
                        const std::optional<std::string>& password_hash);
void remove_user(pg::Connection& database, const User& user);

}  // namespace baize::core
