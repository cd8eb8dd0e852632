#include "gateway/core/signing_in.h"

#include "events/text.h"
#include "gateway/core/directory.h"
#include "gateway/routes/issuing.h"

namespace baize::core {

using gateway::Credentials;
using staff::Grant;
using staff::Role;

std::optional<Holder> holder_of(pg::Connection& database, std::string_view token) {
  const std::string id = Credentials::id_of(token);
  const auto row = database.find(R"(
    SELECT credentials.organisation_id, kind, user_id, player_id, coalesce(email, name) AS name,
      coalesce(users.role, credentials.role, 'member') AS role
    FROM baize_core.credentials LEFT JOIN baize_core.users ON users.id = user_id
    WHERE credentials.id = $1 AND coalesce(expires_at > now(), true))",
                                 id);
  if (!row) return std::nullopt;
  const pg::Row& found = *row;
  Holder holder{found["organisation_id"].integer(),
                {.role = found["role"].choice<Role>(), .credential_id = id},
                found["name"].text(),
                found["kind"].choice<Grant>()};
  if (!found["user_id"].is_null())
    holder.caller.actor_id = id_cast<ActorId>(make_id(0, found["user_id"].number(), 1));
  if (!found["player_id"].is_null()) {
    holder.caller.player_id = found["player_id"].id<PlayerId>();
    holder.caller.actor_id = id_cast<ActorId>(*holder.caller.player_id);
  }
  return holder;
}

Outcome<Holder> identify(pg::Connection& database, const gateway::Request& request) {
  const auto bearer = gateway::bearer_of(request);
  auto holder = holder_of(
      database, bearer.value_or(gateway::cookie_named(request.cookie, gateway::session_cookie)));
  if (!holder || holder->grant == Grant::sign_in_link ||
      (!bearer && holder->grant != Grant::session))
    return refuse(Refusal::unauthenticated);
  holder->caller.by_cookie = !bearer;
  return std::move(*holder);
}

staff::Issued issue(pg::Connection& database, const Bearer& bearer, Grant grant,
                    std::optional<Duration> life) {
  const std::string token = Credentials::new_token();
  const std::string id = Credentials::id_of(token);
  database.run(
      "DELETE FROM baize_core.credentials WHERE organisation_id = $1 AND expires_at < now()",
      bearer.organisation_id);
  const pg::Row row =
      database.get(R"(
    INSERT INTO baize_core.credentials
    VALUES ($1, $2, $3, $4, $5, $6, $7, now() + $8 * interval '1 second') RETURNING expires_at)",
                   id, bearer.organisation_id, name_of(grant), bearer.user_id, bearer.player_id,
                   bearer.name, bearer.role ? std::optional(name_of(*bearer.role)) : std::nullopt,
                   life ? std::optional(in_seconds(*life)) : std::nullopt);
  return {.id = id, .token = token, .expires_at = row["expires_at"].maybe(&pg::Cell::instant)};
}

staff::Issued issue_link(pg::Connection& database, const Bearer& bearer, const std::string& base) {
  database.run(R"(
    DELETE FROM baize_core.credentials
    WHERE organisation_id = $1 AND kind = 'sign_in_link' AND (user_id = $2 OR player_id = $3))",
               bearer.organisation_id, bearer.user_id, bearer.player_id);
  return gateway::as_link(issue(database, bearer, Grant::sign_in_link, gateway::link_life),
                          "/sign-in", base);
}

Outcome<staff::Issued> invite_player(pg::Connection& database, OrganisationId organisation,
                                     PlayerId player, const std::string& base) {
  const auto known = Directory(database, organisation).find_person(player);
  if (!known) {
    return refuse(Refusal::not_found, {.field = "player_id"},
                  "Head office has not heard of this player yet.");
  }
  if (known->entry.person->erased) return refuse(Refusal::player_erased);
  return issue_link(database, {.organisation_id = organisation, .player_id = player}, base);
}

std::optional<Bearer> redeem_link(pg::Connection& database, std::string_view token) {
  const auto row = database.find(R"(
    DELETE FROM baize_core.credentials WHERE id = $1 AND kind = 'sign_in_link' AND expires_at > now()
    RETURNING organisation_id, user_id, player_id)",
                                 Credentials::id_of(token));
  if (!row) return std::nullopt;
  return Bearer{(*row)["organisation_id"].integer(), (*row)["user_id"].maybe(&pg::Cell::integer),
                (*row)["player_id"].maybe(&pg::Cell::id<PlayerId>)};
}

std::size_t revoke_tokens(pg::Connection& database, OrganisationId organisation,
                          const std::string& name) {
  return database
      .run(
          "DELETE FROM baize_core.credentials WHERE organisation_id = $1 AND name = $2 RETURNING "
          "id",
          organisation, name)
      .size();
}

std::optional<User> find_user(pg::Connection& database, const std::string& email) {
  const auto row = database.find(
      "SELECT id, organisation_id, password_hash FROM baize_core.users WHERE email = $1",
      lower_case(trimmed(email)));
  if (!row) return std::nullopt;
  return User{{(*row)["organisation_id"].integer(), (*row)["id"].integer()},
              (*row)["password_hash"].maybe(&pg::Cell::text)};
}

Outcome<void> save_user(pg::Connection& database, OrganisationId organisation,
                        const std::string& email, Role role,
                        const std::optional<std::string>& password_hash) {
  pg::Transaction transaction(database);
  const auto saved =
      database.find(R"(
    INSERT INTO baize_core.users AS was (organisation_id, email, role, password_hash)
    VALUES ($1, $2, $3, $4)
    ON CONFLICT (email) DO UPDATE SET role = $3, password_hash = $4 WHERE was.organisation_id = $1
    RETURNING id)",
                    organisation, lower_case(trimmed(email)), name_of(role), password_hash);
  if (!saved) {
    return refuse(Refusal::invalid_request, {.field = "email", .cause = Cause::not_allowed},
                  "That email is a user's of another organisation.");
  }
  database.run("DELETE FROM baize_core.credentials WHERE user_id = $1", (*saved)["id"].integer());
  transaction.commit();
  return {};
}

void remove_user(pg::Connection& database, const User& user) {
  database.run("DELETE FROM baize_core.users WHERE id = $1", user.bearer.user_id);
}

}  // namespace baize::core
