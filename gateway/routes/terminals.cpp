// A shared terminal holds a cookie of its own, which does nothing but let a PIN be tried.

#include <algorithm>

#include "engine/machine/time.h"
#include "gateway/routes/pins.h"
#include "gateway/routes/sign_in.h"
#include "schemas/setup_api.h"

namespace baize::gateway {
namespace {

constexpr std::int64_t most_terminals = 500;
/// The longest that browsers keep a cookie. It starts again whenever the terminal is locked.
constexpr Duration terminal_cookie_life = days(400);

std::optional<std::string> terminal_calling(const Call& call) {
  return terminal_of(call.request, call.site.credentials, call.site.engine.rows());
}

void keep_terminal_cookie(Call& call, std::string_view token, Duration life) {
  call.add_header("Set-Cookie", cookie_for(token, life, call.request, terminal_cookie));
}

void share_terminal(const CallPtr& call, const setup::ShareTerminal& request) {
  Site& site = call->site;
  const Caller& caller = call->caller;
  if (!caller.by_cookie)
    return call->answer(refuse(Refusal::forbidden, {}, "Only a signed-in browser can be shared."));
  const auto is_terminal = [](const auto& entry) {
    return entry.second.grant == staff::Grant::terminal;
  };
  if (std::ranges::count_if(site.credentials.all(), is_terminal) >= most_terminals)
    return call->answer(limit_reached("terminals", most_terminals));

  const auto before = terminal_calling(*call);
  const staff::Issued terminal = issue(site,
                                       {.grant = staff::Grant::terminal,
                                        .actor_id = caller.actor_id,
                                        .venue_ids = {call->venue_id},
                                        .terminal_name = request.name},
                                       std::nullopt);
  staff::Credential session = site.credentials.all().at(caller.credential_id);
  session.terminal_id = terminal.id;
  session.expires_at = real_time() + terminal_session;
  site.credentials.amend(caller.credential_id, session);
  if (before) site.credentials.revoke(*before);
  keep_terminal_cookie(*call, terminal.token, terminal_cookie_life);
  call->answer<Nothing>(Nothing{});
}

void unshare_terminal(const CallPtr& call, const setup::UnshareTerminal&) {
  if (const auto id = terminal_calling(*call)) call->site.credentials.revoke(*id);
  keep_terminal_cookie(*call, "", Duration{});
  call->answer<Nothing>(Nothing{});
}

void show_terminal(const CallPtr& call, const setup::ShowTerminal&) {
  const Site& site = call->site;
  setup::Terminal view;
  if (const auto id = terminal_calling(*call)) {
    const staff::Credential& terminal = site.credentials.all().at(*id);
    const VenueId venue = terminal.venue_ids.front();
    view = {terminal.terminal_name, venue};
    for (const auto* user : site.engine.rows().scan(under<staff::User>(), no_limit)) {
      if (pin_of(site, user, operators, venue)) view.staff.push_back({user->id, user->email});
    }
    keep_terminal_cookie(*call, cookie_named(call->request.cookie, terminal_cookie),
                         terminal_cookie_life);
  }
  call->answer<setup::Terminal>(std::move(view));
}

void sign_in_by_pin(const CallPtr& call, const setup::SignInByPin& request) {
  const auto id = terminal_calling(*call);
  const auto elsewhere = [] {
    return refuse(Refusal::unauthenticated, {}, "A PIN signs in only on a shared terminal.");
  };
  if (!id) return call->answer(elsewhere());
  if (const auto strong = check_length(call->site, request.user_id, request.pin); !strong)
    return call->answer(refusal_of(strong));
  const VenueId venue = call->site.credentials.all().at(*id).venue_ids.front();
  check_pin(call, {request.user_id, request.pin, operators, venue},
            [=, user = request.user_id]() -> Outcome<staff::Me> {
              // It may have been revoked while the PIN was being checked.
              if (!terminal_calling(*call)) return elsewhere();
              return start_session(*call,
                                   {.actor_id = user, .position = call->site.engine.position()});
            });
}

}  // namespace

void add_terminal_routes(Routes& table) {
  table.service<Nothing>("PUT", "/api/v1/terminal", managers, share_terminal)
      .noted_as(trail::Activity::access);
  table.service<Nothing>("DELETE", "/api/v1/terminal", managers, unshare_terminal)
      .noted_as(trail::Activity::access);
  table.service<setup::Terminal>("GET", "/api/auth/terminal", Access::open(), show_terminal);
  table.service<staff::Me>("POST", "/api/auth/pin", Access::open(), sign_in_by_pin)
      .noted_as(trail::Activity::sign_in);
}

}  // namespace baize::gateway
