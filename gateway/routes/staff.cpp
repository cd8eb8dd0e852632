// Users are in the log, by ordinary commands. What they sign in with is not, and has services.

#include "projections/staff/staff.h"

#include <algorithm>

#include "engine/rules/staff/rules.h"
#include "gateway/routes/areas.h"
#include "gateway/routes/issuing.h"
#include "gateway/site.h"
#include "projections/feed/feeds.h"
#include "schemas/counter.h"

namespace baize::gateway {
namespace {

using namespace staff;

constexpr std::int64_t usual_token_days = 30;
constexpr std::int64_t most_links_to_one_thing = 100;

void set_password(const CallPtr& call, const SetPassword& request) {
  if (!call->site.engine.rows().find<User>(request.user_id))
    return call->answer(not_found("user_id"));
  call->site.passwords.hash(
      request.password, [call, user = request.user_id](Outcome<std::string> hash) {
        once_durable(call, [call, user, hash = std::move(hash)]() -> Outcome<Nothing> {
          if (!hash) return refusal_of(hash);
          call->site.credentials.set_password_hash(user, *hash);
          return Nothing{};
        });
      });
}

void issue_sign_in_link(const CallPtr& call, const IssueSignInLink& request) {
  Site& site = call->site;
  const auto* user = site.engine.rows().find<User>(request.user_id);
  if (!user) return call->answer(not_found("user_id"));
  if (user->disabled)
    return call->answer(refuse(Refusal::forbidden, {.field = "user_id"}, "The user is disabled."));
  once_durable(call, [&site, request]() -> Outcome<Issued> {
    return as_link(
        issue(site, {.grant = Grant::sign_in_link, .actor_id = request.user_id}, link_life),
        "/sign-in", site.own_url());
  });
}

void issue_token(const CallPtr& call, const IssueToken& request) {
  const auto venues = check_venues(call->site.engine.rows(), request.role, request.venue_ids);
  if (!venues) return call->answer(refusal_of(venues));
  const bool is_a_feeds = request.role == Role::feed;
  if (is_a_feeds && !request.venue_ids.empty())
    return call->answer(invalid("venue_ids", Cause::not_allowed));
  Credential token{.grant = Grant::api_token, .role = request.role, .venue_ids = request.venue_ids};
  if (request.feed_id) {
    if (!is_a_feeds) return call->answer(invalid("feed_id", Cause::not_allowed));
    const auto feed = feed::known_feed(call->site.engine.rows(), *request.feed_id);
    if (!feed) return call->answer(refusal_of(feed));
    token.subject_id = id_cast(*request.feed_id);
  }
  const bool is_a_machines = is_a_feeds || request.role == Role::display ||
                             request.role == Role::metrics || request.role == Role::kiosk;
  const auto life = request.expires_in_days.value_or(is_a_machines ? 0 : usual_token_days);

  as_program(call, request.name.value_or(std::string(name_of(request.role))),
             [call, token, life](ActorId program) mutable {
               token.actor_id = program;
               return issue(call->site, token,
                            life == 0 ? std::nullopt : std::optional(days(life)));
             });
}

/// A thing can be shared when a shareable route finds it, for this caller, here.
Outcome<Value> find_shareable(const Reading& at, AnyId subject) {
  // A link to a sticker would place orders in nobody's name.
  if (at.rows.find<counter::Sticker>(id_cast<StickerId>(subject))) return not_found("subject_id");
  for (const Route& route : routes().all()) {
    if (route.shared_field.empty() || !route.query) continue;
    const Value input(*route.input);
    const Field& field = *route.input->field(route.shared_field);
    field.store(field.make_in(input.get()), static_cast<std::int64_t>(subject.bits));
    if (auto found = route.query(at, input.get())) return found;
  }
  return not_found("subject_id");
}

template <class Work>
void with_shareable(const CallPtr& call, AnyId subject, Work work) {
  call->site.engine.read(
      call->venue_id, [subject](const Reading& at) { return find_shareable(at, subject); },
      [call, work = std::move(work)](const Answer& found) {
        if (!found.replies) return call->answer(found);
        call->answer_with(work);
      });
}

void issue_shared_link(const CallPtr& call, const IssueSharedLink& request) {
  with_shareable(
      call, request.subject_id, [call, subject = request.subject_id]() -> Outcome<Issued> {
        Site& site = call->site;
        const auto opens_it = [&](const auto& entry) { return entry.second.subject_id == subject; };
        if (std::ranges::count_if(site.credentials.all(), opens_it) >= most_links_to_one_thing) {
          return limit_reached("links", most_links_to_one_thing);
        }
        const Credential link{.grant = Grant::shared_link,
                              .actor_id = call->caller.actor_id,
                              .venue_ids = {call->venue_id},
                              .subject_id = subject};
        return as_link(issue(site, link, std::nullopt), "/shared", site.public_url);
      });
}

void revoke_shared_links(const CallPtr& call, const RevokeSharedLinks& request) {
  with_shareable(
      call, request.subject_id, [call, subject = request.subject_id]() -> Outcome<Nothing> {
        call->site.credentials.revoke_if(
            [&](const std::string&, const Credential& link) { return link.subject_id == subject; });
        return Nothing{};
      });
}

void list_credentials(const CallPtr& call, const ListCredentials&) {
  CredentialList list = credentials_where(
      call->site, [](const Caller& holder) { return !holder.shared && !holder.player_id; });
  for (CredentialView& view : list.credentials) {
    if (const auto& name = call->site.credentials.all().at(view.id).terminal_name) {
      view.name = *name;
      view.role.reset();
    }
  }
  call->answer<CredentialList>(std::move(list));
}

void revoke_credential(const CallPtr& call, const RevokeCredential& request) {
  if (!call->site.credentials.find(request.credential_id))
    return call->answer(not_found("credential_id"));
  call->site.credentials.revoke(request.credential_id);
  call->answer<Nothing>(Nothing{});
}

}  // namespace

void add_staff_routes(Routes& table) {
  table.query("/api/v1/users", inspectors, list_users);
  table.command("POST", "/api/v1/users", owners, add_user);
  table.command("PUT", "/api/v1/users/{user_id}", owners, change_user);
  table.service<Nothing>("PUT", "/api/v1/users/{user_id}/password", owners, set_password)
      .noted_as(trail::Activity::access);
  table.service<Issued>("POST", "/api/v1/users/{user_id}/links", owners, issue_sign_in_link)
      .noted_as(trail::Activity::access);

  table.service<Issued>("POST", "/api/v1/tokens", owners, issue_token)
      .noted_as(trail::Activity::access);
  table.service<CredentialList>("GET", "/api/v1/credentials", inspectors, list_credentials);
  table.service<Nothing>("DELETE", "/api/v1/credentials/{credential_id}", owners, revoke_credential)
      .noted_as(trail::Activity::access);

  table.service<Issued>("POST", "/api/v1/shared-links", operators, issue_shared_link)
      .noted_as(trail::Activity::access);
  table
      .service<Nothing>("DELETE", "/api/v1/shared-links/{subject_id}", operators,
                        revoke_shared_links)
      .noted_as(trail::Activity::access);
}

}  // namespace baize::gateway
