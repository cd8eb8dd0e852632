#include <doctest/doctest.h>

#include <algorithm>
#include <set>

#include "gateway/routes/table.h"
#include "tests/gateway/route_paths.h"
#include "tests/outside_in/house.h"
#include "tests/outside_in/web_socket.h"

namespace baize::testing::outside_in {
namespace {

using gateway::Route;
using Names = std::set<std::string>;

/// Who may use a route, by the manual and not by the route's own line. A new route is taken to be
/// for the floor's staff until it is named here.
Names allowed_on(const Route& route) {
  const bool reads = route.method == "GET";
  const auto under = [&](std::initializer_list<std::string_view> prefixes) {
    return std::ranges::any_of(prefixes, [&](auto start) { return route.path.starts_with(start); });
  };
  Names staff{"owner", "manager", "operator", "auditor", "support"};

  if (under({"/api/health", "/api/auth/"})) {
    staff.insert({"member", "player", "display", "link"});
    if (!under({"/api/auth/me", "/api/auth/logout"})) staff.insert("stranger");
    return staff;
  }
  if (under({"/api/v1/me"}) && !under({"/api/v1/messages"})) return {"player"};
  if (under({"/api/v1/cash/lobby", "/api/v1/hall/monitor"}))
    staff.insert({"member", "player", "display"});
  if (reads && under({"/api/v1/cash/sessions/"})) staff.insert("player");
  if (!reads &&
      under({"/api/v1/cash/game-types", "/api/v1/cash/rake-structures", "/api/v1/cash/settings",
             "/api/v1/cash/cage/float", "/api/v1/cash/cage/jackpot-payouts", "/api/v1/displays",
             "/api/v1/messages/settings", "/api/v1/players/{player_id}/bar"})) {
    return {"owner", "manager"};
  }
  if (reads && route.path.ends_with("/receipt")) staff.insert({"player", "link"});
  if (under({"/api/v1/reports/venues"})) return {"owner", "auditor", "support"};
  if (under({"/api/v1/journal", "/api/v1/reports/trial-balance"}) ||
      route.path.ends_with("/takings") || route.path == "/api/v1/cash/cage") {
    return {"owner", "manager", "auditor", "support"};
  }
  const bool is_a_tables_setup =
      route.path == "/api/v1/hall/tables" || route.path == "/api/v1/hall/tables/{table_id}";
  if (!reads && (is_a_tables_setup ||
                 under({"/api/v1/settings", "/api/v1/tiers", "/api/v1/items",
                        "/api/v1/top-up-offers", "/api/v1/campaigns", "/api/v1/drawers",
                        "/api/v1/hall/tariffs", "/api/v1/hall/packages", "/api/v1/pin"}))) {
    return {"owner", "manager"};
  }
  const bool is_about_access = under({"/api/v1/users", "/api/v1/tokens", "/api/v1/credentials"});
  if (under({"/api/v1/runs"}) || (reads && is_about_access)) return {"owner", "auditor", "support"};
  if (is_about_access || under({"/api/v1/venues"})) return {"owner"};
  if (under({"/api/v1/venue", "/api/v1/players/{player_id}/merge"})) return {"owner", "manager"};
  if (reads && under({"/api/sessions/"})) staff.insert("link");
  return reads ? staff : Names{"owner", "manager", "operator"};
}

Client link_to(const OpenHouse& house, const Game& game) {
  const Reply link =
      house.owner.post("/api/v1/shared-links", R"({"subject_id":")" + game.id + "\"}");
  return house.stranger().bearing(link.data()["token"].text());
}

TEST_CASE("every route and socket lets in exactly those whom the manual names") {
  const OpenHouse house;
  std::map<std::string, Client> callers{{"stranger", house.stranger()},
                                        {"link", link_to(house, house.game)},
                                        {"player", house.phone_of(house.game.ana, house.owner)}};
  for (const Choice& role : staff::Role_choices.values)
    callers.emplace(role.name, house.as(std::string(role.name)));
  const auto before = house.position();

  for (const auto& entry : callers) {
    const std::string& name = entry.first;
    const Client& caller = entry.second;
    const std::string refusal = name == "stranger" ? "401 unauthenticated" : "403 forbidden";
    for (const Route& route : gateway::routes().all()) {
      INFO(name, " ", route.method, " ", route.path);
      const bool allowed = allowed_on(route).contains(name);
      // The unknown field stops whoever gets in from changing anything.
      const std::string query = route.method == "GET" ? "" : "?probe=1";
      const Reply reply = caller.send(route.method, filled(route.path, house.game.id) + query);
      if (allowed) {
        CHECK(std::set{200, 400, 404}.contains(reply.status));
      } else {
        CHECK(reply.outcome() == refusal);
      }
      if (route.socket_path.empty()) continue;
      const WebSocket socket(caller, filled(route.socket_path, house.game.id));
      CHECK(socket.outcome() == reply.outcome());
    }
    INFO(name);
    CHECK(WebSocket(caller, "/ws/events").outcome() == caller.get("/api/v1/events").outcome());
  }
  CHECK(house.position() == before);
}

TEST_CASE("a shared link opens its own game as it is now, and no other, until it is revoked") {
  const OpenHouse house;
  const Game other(house.owner);
  const Client link = link_to(house, house.game);
  const Client other_link = link_to(house, other);

  for (const Route& route : gateway::routes().all()) {
    if (route.shared_field != "session_id") continue;
    INFO(route.path);
    CHECK(link.get(filled(route.path, house.game.id)).outcome() == "ok");
    CHECK(link.get(filled(route.path, other.id)).outcome() == "403 forbidden");
    CHECK(link.get(filled(route.path, house.game.id) + "?session_id=" + other.id).status == 400);
    if (route.socket_path.empty()) continue;
    CHECK(WebSocket(link, filled(route.socket_path, other.id)).outcome() == "403 forbidden");
  }
  CHECK(link.get(house.game.path + "?as_of=5").outcome() == "403 forbidden field=as_of");

  house.owner.send("DELETE", "/api/v1/shared-links/" + house.game.id);
  CHECK(link.get(house.game.path).outcome() == "401 unauthenticated");
  CHECK(other_link.get(other.path).outcome() == "ok");
}

TEST_CASE("a revoked token stays revoked after a restart") {
  OpenHouse house;
  const Json issued = house.owner.post("/api/v1/tokens", R"({"role":"auditor"})").data();
  const Client auditor = house.stranger().bearing(issued["token"].text());
  CHECK(auditor.get(house.game.path).outcome() == "ok");
  CHECK(house.stranger().bearing(issued["id"].text()).get(house.game.path).status == 401);

  house.owner.send("DELETE", "/api/v1/credentials/" + issued["id"].text());
  CHECK(auditor.get(house.game.path).status == 401);
  house.restart();
  CHECK(house.rejoin(auditor).get(house.game.path).headers.at("www-authenticate") == "Bearer");
}

}  // namespace
}  // namespace baize::testing::outside_in
