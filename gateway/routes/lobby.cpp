// Displays and players' phones: how they are let in, and what they get.

#include "projections/lobby/lobby.h"

#include <algorithm>

#include "engine/rules/lobby/rules.h"
#include "gateway/routes/areas.h"
#include "gateway/routes/issuing.h"
#include "gateway/routes/outbox.h"
#include "projections/players/players.h"

namespace baize::gateway {
namespace {

using namespace staff;

/// Only the latest link works, so one that was shown to the wrong person is mended by the next.
void issue_player_link(const CallPtr& call, const IssuePlayerLink& request) {
  const auto* found = players::find_player(call->site.engine.rows(), request.player_id);
  if (!found) return call->answer(not_found("player_id"));
  once_durable(call, [call, player = found->id]() -> Outcome<Issued> {
    Site& site = call->site;
    site.credentials.revoke_if([&](const std::string&, const Credential& earlier) {
      return earlier.grant == Grant::sign_in_link && earlier.player_id == player;
    });
    const Credential link{.grant = Grant::sign_in_link,
                          .actor_id = id_cast<ActorId>(player),
                          .venue_ids = {call->venue_id},
                          .player_id = player};
    return as_link(issue(site, link, link_life), "/sign-in", site.public_url);
  });
}

void sign_player_out(const CallPtr& call, const SignPlayerOut& request) {
  const auto* player = players::find_player(call->site.engine.rows(), request.player_id);
  if (!player) return call->answer(not_found("player_id"));
  const auto ids = players::ids_of(*player);
  call->site.credentials.revoke_if([&](const std::string&, const Credential& credential) {
    return credential.player_id && std::ranges::count(ids, *credential.player_id) > 0;
  });
  forget_devices_and_answer(call, player->id);
}

void add_display(const CallPtr& call, const AddDisplay& request) {
  as_program(call, request.name, [call](ActorId display) {
    const Credential token{Grant::api_token, display, Role::display, {call->venue_id}};
    return as_link(issue(call->site, token, std::nullopt), "/tv", call->site.public_url);
  });
}

CredentialList displays_of(const Call& call) {
  return credentials_where(call.site, [&](const Caller& holder) {
    return holder.role == Role::display &&
           venue_for(holder, std::nullopt, call.site.engine.rows()) == call.venue_id;
  });
}

void list_displays(const CallPtr& call, const ListDisplays&) {
  call->answer<CredentialList>(displays_of(*call));
}

void revoke_display(const CallPtr& call, const RevokeDisplay& request) {
  if (std::ranges::count(displays_of(*call).credentials, request.credential_id,
                         &CredentialView::id) == 0) {
    return call->answer(not_found("credential_id"));
  }
  call->site.credentials.revoke(request.credential_id);
  call->answer<Nothing>(Nothing{});
}

}  // namespace

void add_lobby_routes(Routes& table) {
  using namespace lobby;
  table.service<Issued>("POST", "/api/v1/displays", managers, add_display)
      .noted_as(trail::Activity::access);
  table.service<CredentialList>("GET", "/api/v1/displays", readers, list_displays);
  table.service<Nothing>("DELETE", "/api/v1/displays/{credential_id}", managers, revoke_display)
      .noted_as(trail::Activity::access);
  table.service<Issued>("POST", "/api/v1/players/{player_id}/links", operators, issue_player_link)
      .noted_as(trail::Activity::access);
  table.service<Nothing>("DELETE", "/api/v1/players/{player_id}/links", operators, sign_player_out)
      .noted_as(trail::Activity::access);

  table.query("/api/v1/cash/lobby", onlookers, show_lobby).live("/ws/cash/lobby");

  table.query("/api/v1/me/cash/waitlist", members, show_my_night).live("/ws/me/cash/waitlist");
  table.command("POST", "/api/v1/me/cash/waitlist/join", members, join_myself);
  table.command("POST", "/api/v1/me/cash/waitlist/leave", members, leave_list);
  table.command("POST", "/api/v1/me/cash/waitlist/respond", members, answer_my_call);
  table.command("POST", "/api/v1/me/cash/seat-change", members, request_my_seat_change);
  table.command("POST", "/api/v1/me/cash/seat-change/respond", members, answer_my_offer);
  table.command("POST", "/api/v1/me/cash/leave", members, leave_table);
  table.query("/api/v1/me/cash/sessions", members, list_my_sessions);
  table.query("/api/v1/me/cash/sessions/stats", members, show_my_figures);
}

}  // namespace baize::gateway
