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

enum class Use : std::uint8_t { any, reading, changing };

struct Door {
  Use use;
  Names who;
  /// The starts of paths, or with `$` whole ones.
  std::vector<std::string_view> paths;

  [[nodiscard]] bool is_for(const Route& route) const {
    const std::string path = std::string(route.path) + "$";
    return use != (route.method == "GET" ? Use::changing : Use::reading) &&
           std::ranges::any_of(paths, [&](auto start) { return path.starts_with(start); });
  }
};

Names staff_and(Names others) {
  others.insert({"owner", "manager", "operator", "auditor", "support"});
  return others;
}

/// Who may use a route, by the manual and not by the route's own line. The first door that fits
/// counts, and a new route is taken to be for the floor's staff until it is named here.
Names allowed_on(const Route& route) {
  using enum Use;
  static const std::vector<Door> doors{
      {any,
       staff_and({"member", "player", "display", "metrics", "kiosk", "link"}),
       {"/api/auth/me", "/api/auth/logout"}},
      {any,
       staff_and({"member", "player", "display", "metrics", "feed", "kiosk", "link", "stranger"}),
       {"/api/health", "/api/auth/"}},
      {any, {"owner", "manager", "feed"}, {"/api/v1/feeds/{feed_id}/events/"}},
      {any, {"auditor"}, {"/api/v1/feeds/{feed_id}/hands/{number}/particulars"}},
      {changing, {"owner", "manager", "operator"}, {"/api/v1/feeds/{feed_id}/findings/"}},
      {any, {"kiosk"}, {"/api/v1/kiosk$", "/api/v1/kiosk/"}},
      {any,
       {"owner", "manager"},
       {"/api/v1/stickers$", "/api/v1/stickers/{sticker_id}$", "/api/v1/imports/columns"}},
      {reading, staff_and({"link"}), {"/api/v1/stickers/{sticker_id}/menu"}},
      {changing,
       {"owner", "manager", "operator", "link"},
       {"/api/v1/stickers/{sticker_id}/orders"}},
      {any, {"player"}, {"/api/v1/me$", "/api/v1/me/"}},
      {any,
       staff_and({"member", "player", "display"}),
       {"/api/v1/cash/lobby", "/api/v1/hall/monitor", "/api/v1/clocks"}},
      {reading, staff_and({"player"}), {"/api/v1/cash/sessions/"}},
      {reading, staff_and({"player", "link"}), {"/api/v1/invoices/{invoice_id}/receipt"}},
      {reading, staff_and({"link"}), {"/api/sessions/", "/api/v1/invoices/{invoice_id}/proof"}},
      {any,
       {"owner", "manager", "auditor", "support"},
       {"/api/v1/journal", "/api/v1/reports/trial-balance", "/api/v1/shifts/{shift_id}/takings",
        "/api/v1/cash/cage$", "/api/v1/runs", "/api/v1/statements", "/api/v1/audit-log",
        "/api/v1/nights", "/api/v1/comparison", "/api/v1/reports/marks", "/api/v1/closes",
        "/api/v1/checkpoint", "/api/v1/status", "/api/v1/exports/players"}},
      {reading,
       {"owner", "auditor", "support"},
       {"/api/v1/reports/venues", "/api/v1/users", "/api/v1/credentials", "/api/v1/exports",
        "/api/v1/email"}},
      {reading, {"owner", "auditor", "support", "metrics"}, {"/metrics"}},
      {any,
       {"owner"},
       {"/api/v1/users", "/api/v1/tokens", "/api/v1/credentials", "/api/v1/venues",
        "/api/v1/venue/code", "/api/v1/upkeep", "/api/v1/email"}},
      {changing,
       {"owner", "manager"},
       {"/api/v1/cash/game-types",
        "/api/v1/cash/rake-structures",
        "/api/v1/cash/settings",
        "/api/v1/cash/cage/float",
        "/api/v1/cash/cage/jackpot-payouts",
        "/api/v1/clock$",
        "/api/v1/displays",
        "/api/v1/messages/settings",
        "/api/v1/players/{player_id}/bar",
        "/api/v1/players/{player_id}/merge",
        "/api/v1/players/{player_id}/erase",
        "/api/v1/players/{player_id}/legal-hold",
        "/api/v1/settings",
        "/api/v1/tiers",
        "/api/v1/items",
        "/api/v1/top-up-offers",
        "/api/v1/campaigns",
        "/api/v1/drawers",
        "/api/v1/hall/tables$",
        "/api/v1/hall/tables/{table_id}$",
        "/api/v1/hall/tariffs",
        "/api/v1/hall/packages",
        "/api/v1/venue",
        "/api/v1/formats/parts",
        "/api/v1/formats/templates",
        "/api/v1/seasons",
        "/api/v1/feeds",
        "/api/v1/rakeback",
        "/api/v1/roaming/adjustments",
        "/api/v1/roaming/payments",
        "/api/v1/notices"}},
      {changing,
       {"owner", "manager"},
       {"/api/v1/stock/{item_id}$", "/api/v1/bookings/policy",
        "/api/v1/bookings/{booking_id}/erase", "/api/v1/kiosks", "/api/v1/rentables",
        "/api/v1/printers$", "/api/v1/printers/{printer_id}$", "/api/v1/lights/broker",
        "/api/v1/lights/tables/{table_id}$", "/api/v1/lights/tables/{table_id}/test",
        "/api/v1/imports/members", "/api/v1/imports/menu", "/api/v1/imports/sales",
        "/api/v1/terminal"}},
      {reading, staff_and({}), {"/"}},
      {changing, {"owner", "manager", "operator"}, {"/"}}};
  return std::ranges::find_if(doors, [&](const Door& door) { return door.is_for(route); })->who;
}

TEST_CASE("every route and socket lets in exactly those whom the manual names") {
  const OpenHouse house;
  std::map<std::string, Client> callers{{"stranger", house.stranger()},
                                        {"link", house.link_to(house.game.id, house.owner)},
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

TEST_CASE("every route and socket keeps staff out of a venue that is not theirs") {
  const OpenHouse house;
  const std::string other =
      house.owner.post("/api/v1/venues", R"({"name":"Porto","code":"OPO","zone":"UTC"})").id();
  const Client local = house.as("manager", {"--venue", "HQ"}).with("Baize-Venue", other);
  const std::string refusal = "403 forbidden field=Baize-Venue";
  for (const Route& route : gateway::routes().all()) {
    if (route.access.is_open()) continue;
    INFO(route.method, " ", route.path);
    CHECK(local.send(route.method, filled(route.path, house.game.id)).outcome() == refusal);
    if (route.socket_path.empty()) continue;
    CHECK(WebSocket(local, filled(route.socket_path, house.game.id)).outcome() == refusal);
  }
  CHECK(WebSocket(local, "/ws/events").outcome() == refusal);
}

TEST_CASE("every change and socket is refused to another site's page") {
  const OpenHouse house;
  const Client lured =
      house.phone_of(house.game.ana, house.owner).with("Origin", "http://evil.test");
  for (const Route& route : gateway::routes().all()) {
    INFO(route.method, " ", route.path);
    if (route.method != "GET") {
      CHECK(lured.send(route.method, filled(route.path, house.game.id)).outcome() ==
            "403 cross_site_request");
    } else if (!route.socket_path.empty()) {
      CHECK(WebSocket(lured, filled(route.socket_path, house.game.id)).outcome() ==
            "403 cross_site_request");
    }
  }
}

TEST_CASE("staff who are limited to a venue are kept from what spans them all") {
  const OpenHouse house;
  const Client local = house.as("auditor", {"--venue", "HQ"});
  for (const char* path :
       {"audit-log", "closes", "exports/events", "comparison?from=2&until=3", "runs"}) {
    INFO(path);
    CHECK(local.get(std::string("/api/v1/") + path).status == 403);
  }
  CHECK(local.get("/api/v1/nights/2026-03-06").status == 200);
}

TEST_CASE("a shared link opens its own game as it is now, and no other, until it is revoked") {
  const OpenHouse house;
  const Game other(house.owner);
  const Client link = house.link_to(house.game.id, house.owner);
  const Client other_link = house.link_to(other.id, house.owner);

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
