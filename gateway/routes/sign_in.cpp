#include "gateway/routes/sign_in.h"

#include <algorithm>

#include "engine/machine/time.h"
#include "events/text.h"
#include "gateway/routes/areas.h"
#include "gateway/routes/issuing.h"
#include "projections/organisation/organisation.h"
#include "projections/staff/staff.h"
#include "schemas/chain.h"

namespace baize::gateway {

using namespace staff;

namespace {

Outcome<Me> describe(const Site& site, const Caller& caller, VenueId venue) {
  const RowSource& rows = site.engine.rows();
  const auto& organisation = rows.get<organisation::Organisation>();
  Me me{.name = site.engine.catalogue().label(rows, site.engine.secrets(), "Actor",
                                              id_cast(caller.actor_id)),
        .role = caller.role,
        .shared = caller.shared,
        .venue_ids = caller.venue_ids.empty() ? organisation.venue_ids : caller.venue_ids,
        .zone = rows.get<organisation::Venue>(venue).zone,
        .currency = organisation.currency,
        .exponent = organisation.exponent,
        .player_id = caller.player_id,
        .now = site.engine.now()};
  if (const auto* credential = site.credentials.find(caller.credential_id))
    me.on_terminal = credential->terminal_id.has_value();
  if (!caller.actor_id.is_nobody()) me.id = caller.actor_id;
  if (!site.public_url.empty()) me.public_url = site.public_url;
  if (const auto* membership = rows.find<chain::Membership>()) me.chain = membership->organisation;
  return me;
}

void set_cookie(Call& call, std::string_view token, Duration life) {
  call.add_header("Set-Cookie", cookie_for(token, life, call.request));
}

void sign_in(const CallPtr& call, const SignIn& request) {
  Site& site = call->site;
  const std::string address(call->request.address);
  const std::string account = lower_case(request.email);
  const auto* found = find_user(site.engine.rows(), site.engine.secrets(), request.email);
  if (found) call->concerns = found->id;
  const Duration wait =
      std::max(site.attempts_by_address.wait(address), site.attempts_by_account.wait(account));
  if (wait > Duration{}) return call->answer(too_many_attempts(*call, wait));
  site.attempts_by_address.count(address);
  site.attempts_by_account.count(account);

  const ActorId user = found && !found->disabled ? found->id : ActorId{};
  const auto hash = site.credentials.password_hash(user);
  site.passwords.verify(request.password, hash,
                        [=, &site, position = site.engine.position()](const Outcome<bool>& right) {
                          call->answer_with([&]() -> Outcome<Me> {
                            // The password may have been changed while this one was being checked.
                            if (right && (!*right || site.credentials.password_hash(user) != hash))
                              return refuse(Refusal::invalid_credentials);
                            site.attempts_by_address.take_back(address);
                            site.attempts_by_account.take_back(account);
                            if (!right) return refusal_of(right);
                            return start_session(*call, {.actor_id = user, .position = position});
                          });
                        });
}

void sign_in_by_link(const CallPtr& call, const SignInByLink& request) {
  Site& site = call->site;
  const std::string address(call->request.address);
  const Duration wait = site.attempts_by_address.wait(address);
  if (wait > Duration{}) return call->answer(too_many_attempts(*call, wait));

  const std::string id = Credentials::id_of(request.token);
  const auto* found = site.credentials.find(id);
  // One with a subject was emailed to set a password, which its user would notice.
  if (!found || found->grant != Grant::sign_in_link || found->subject_id) {
    site.attempts_by_address.count(address);
    return call->answer(refuse(Refusal::invalid_credentials));
  }
  const Credential link = *found;
  call->concerns = link.actor_id;
  site.credentials.revoke(id);
  call->answer(start_session(*call, link));
}

void sign_out(const CallPtr& call, const SignOut&) {
  const auto* credential = call->site.credentials.find(call->caller.credential_id);
  if (credential && credential->grant == Grant::session)
    call->site.credentials.revoke(call->caller.credential_id);
  if (call->caller.by_cookie) set_cookie(*call, "", Duration{});
  call->answer<Nothing>(Nothing{});
}

void show_caller(const CallPtr& call, const ShowCaller&) {
  call->site.engine.read(
      call->venue_id,
      [call](const Reading&) {
        return describe(call->site, call->caller, call->venue_id).map(Value::of<Me>);
      },
      [call](const Answer& answer) { call->answer(answer); });
}

}  // namespace

Outcome<Me> start_session(Call& call, Credential session) {
  Site& site = call.site;
  Duration life = session.player_id ? player_session : staff_session;
  session.terminal_id = terminal_of(call.request, site.credentials, site.engine.rows());
  if (session.terminal_id) {
    life = terminal_session;
    site.credentials.revoke_if([&](const std::string&, const Credential& other) {
      return other.terminal_id == session.terminal_id;
    });
  }
  session.grant = Grant::session;
  session.issued_at = real_time();
  session.expires_at = session.issued_at + life;
  const std::string token = site.credentials.issue(session);
  const auto caller = holder_of(Credentials::id_of(token), site.credentials, site.engine.rows());
  if (!caller) return refuse(Refusal::invalid_credentials);
  set_cookie(call, token, life);
  return describe(site, *caller, *venue_for(*caller, std::nullopt, site.engine.rows()));
}

void add_sign_in_routes(Routes& table) {
  table.service<Me>("POST", "/api/auth/login", Access::open(), sign_in)
      .noted_as(trail::Activity::sign_in);
  table.service<Me>("POST", "/api/auth/link", Access::open(), sign_in_by_link)
      .noted_as(trail::Activity::sign_in);
  table.service<Nothing>("POST", "/api/auth/logout", Access::any_credential(), sign_out)
      .noted_as(trail::Activity::sign_out);
  table.service<Me>("GET", "/api/auth/me", Access::any_credential(), show_caller);
}

}  // namespace baize::gateway
