#include "gateway/core/office/routes.h"

#include <algorithm>

#include "gateway/core/office/office.h"
#include "schemas/gateway_api.h"

namespace baize::core {
namespace {

using gateway::Access;
using gateway::managers;
using gateway::members;
using gateway::readers;
using gateway::Route;

/// Those of a venue's routes by which head office sets things for every venue.
constexpr std::array standard_paths{
    "/api/v1/cash/game-types", "/api/v1/cash/game-types/{game_type_id}",
    "/api/v1/hall/tariffs",    "/api/v1/hall/tariffs/{tariff_id}",
    "/api/v1/tiers",           "/api/v1/tiers/{tier_id}",
    "/api/v1/campaigns",       "/api/v1/campaigns/{campaign_id}"};

Outcome<gateway::Health> check_health(Visit& /*at*/, const gateway::CheckHealth&) {
  return gateway::Health{"ok", BAIZE_VERSION};
}

struct Table {
  Table() {
    add("GET", "/api/health", Access::open(), check_health);
    add("POST", "/api/auth/login", Access::open(), sign_in);
    add("POST", "/api/auth/link", Access::open(), sign_in_by_link);
    add("POST", "/api/auth/logout", Access::any_credential(), sign_out);
    add("GET", "/api/auth/me", Access::any_credential(), show_caller);

    add("GET", "/api/v1/office/venues", readers, list_venues);
    add("GET", "/api/v1/office/venues/{venue_id}/set-apart", readers, list_set_apart);
    add("POST", "/api/v1/office/venues/{venue_id}/clone", managers, clone_venue);
    add("GET", "/api/v1/office/alarms", readers, list_alarms);
    add("DELETE", "/api/v1/office/alarms/{alarm_id}", managers, dismiss_alarm);
    add("GET", "/api/v1/office/revenue", readers, report_revenue).report();
    add("GET", "/api/v1/office/reconciliation", readers, reconcile).report();
    add("GET", "/api/v1/office/players", readers, find_players);
    add("GET", "/api/v1/office/players/{player_id}", readers, show_history);
    add("POST", "/api/v1/office/players/{player_id}/links", managers, issue_player_link);
    add("POST", "/api/v1/office/players/{player_id}/erase", managers, erase_player);
    add("GET", "/api/v1/office/erasures", readers, list_erasures);

    add("GET", "/api/v1/me/venues", members, list_my_venues);
    add("GET", "/api/v1/me/venues/{venue_id}/lobby", members, show_lobby);
    add("POST", "/api/v1/me/venues/{venue_id}/waitlist/join", members, join_list);
    add("POST", "/api/v1/me/venues/{venue_id}/waitlist/on-my-way", members, say_on_my_way);
    add("POST", "/api/v1/me/venues/{venue_id}/waitlist/leave", members, leave_list);

    for (const Route& route : gateway::routes().all()) {
      if (std::ranges::count(standard_paths, route.path) > 0) borrow(route);
    }
  }

  template <class Reply, class Input>
  Route& add(std::string_view method, std::string_view path, Access access,
             Outcome<Reply> (*answer)(Visit&, const Input&)) {
    Route& route =
        routes.add(Route::Kind::service, method, path, access, Input::schema, Reply::schema);
    answers[&route] = [answer](Visit& at, const void* input) {
      return answer(at, *static_cast<const Input*>(input)).map(Value::of<Reply>);
    };
    return route;
  }

  /// A Core has no past to read, so a query is a plain service here.
  void borrow(const Route& route) {
    const auto kind = route.is_decided() ? route.kind : Route::Kind::service;
    answers[&routes.add(kind, route.method, route.path, route.access, *route.input, *route.reply)] =
        [&route](Visit& at, const void* input) { return run_on_standards(at, route, input); };
  }

  gateway::Routes routes;
  std::map<const Route*, std::function<Outcome<Value>(Visit&, const void*)>> answers;
};

const Table& table() {
  static const Table made;
  return made;
}

}  // namespace

const gateway::Routes& routes() { return table().routes; }

Outcome<Value> serve(Visit& at, const Route& route, const void* input) {
  return table().answers.at(&route)(at, input);
}

}  // namespace baize::core
