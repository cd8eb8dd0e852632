#include <doctest/doctest.h>
#include <fmt/core.h>

#include <map>

#include "engine/files.h"
#include "tests/outside_in/house.h"
#include "tests/outside_in/web_socket.h"

namespace baize::testing::outside_in {
namespace {

/// One open table of two seats, on a manual clock.
struct Room : OpenHouse {
  Room() : OpenHouse({"--manual-clock"}) {
    owner.with("Baize-Time", "2026-03-06T19:00:00Z").get("/api/auth/me");
    const Json type = owner.get("/api/v1/cash/game-types").data()["game_types"][0]["id"];
    table =
        "/api/v1/cash/tables/" + owner.post("/api/v1/cash/tables", R"({"table_number":1})").id();
    const auto terms = R"(,"small_blind":100,"big_blind":200,"min_buyin":1,"max_players":2})";
    list = owner.post(table + "/open", R"({"game_type_id":)" + type.json() + terms)
               .data()["waitlist_id"]
               .text();
  }

  [[nodiscard]] std::string player(const std::string& name_as_json) const {
    return owner.post("/api/v1/players", R"({"name":)" + name_as_json + "}").id();
  }
  static std::string seating(const std::string& player, int buyin = 10000) {
    return fmt::format(R"({{"player_id":"{}","buyin":{}}})", player, buyin);
  }
  [[nodiscard]] std::string sit(int seat, const std::string& player, int buyin = 10000) const {
    const Reply seated =
        owner.post(fmt::format("{}/seats/{}/sit", table, seat), seating(player, buyin));
    return seated.data()["session_id"].text();
  }

  std::string table;
  std::string list;
};

TEST_CASE_FIXTURE(
    Room, "of fifty clients racing for one seat, one wins and the rest are told it is taken") {
  std::vector<std::string> requests;
  std::vector<Wire> wires;
  while (wires.size() < 50) {
    requests.push_back(
        owner.request("POST", table + "/seats/1/sit", seating(player(R"("Racer")"))));
    wires.emplace_back(owner.endpoint);
  }
  for (std::size_t client = 0; client < wires.size(); ++client)
    wires[client].send(requests[client]);

  std::map<std::string, int> outcomes;
  for (Wire& wire : wires) ++outcomes[read_reply(wire).outcome()];
  CHECK(outcomes == std::map<std::string, int>{{"ok", 1}, {"409 seat_taken", 49}});
  CHECK(owner.get("/api/v1/cash/cage").data()["cash"] == 10000);
}

TEST_CASE_FIXTURE(Room, "the sockets for tables, lists and a session each follow the floor") {
  const std::string session = sit(1, game.ana);
  std::ignore = sit(2, player(R"("Bo")"));
  const Client cy = phone_of(player(R"("Cy")"), owner);
  cy.post("/api/v1/me/cash/waitlist/join", R"({"waitlist_id":")" + list + "\"}");
  WebSocket tables(owner, "/ws/cash/tables");
  WebSocket lists(owner, "/ws/cash/waitlist");
  WebSocket own(phone_of(game.ana, owner), "/ws/cash/session/" + session);
  WebSocket waiting(cy, "/ws/me/cash/waitlist");
  for (WebSocket* socket : {&tables, &lists, &own, &waiting})
    CHECK(socket->next()["type"] == "snapshot");

  owner.post("/api/v1/cash/sessions/" + session + "/cashout", R"({"amount":700})");
  CHECK(tables.next()["data"]["tables"][0]["seats"][0]["name"] == "Cy");
  CHECK(lists.next()["data"]["waitlists"][0]["entries"][0]["status"] == "called");
  CHECK(own.next()["data"]["cashout_amount"] == 700);
  CHECK(waiting.next()["data"]["hold"]["until"] == "2026-03-06T19:05:00Z");
}

TEST_CASE_FIXTURE(Room, "a player acts for themselves alone, and is named as the actor") {
  const std::string session = sit(1, game.ana);
  const Client bo = phone_of(player(R"("Bo")"), owner);
  CHECK(bo.get("/api/v1/cash/sessions/" + session).outcome() == "404 not_found field=session_id");
  CHECK(WebSocket(bo, "/ws/cash/session/" + session).outcome() == "404 not_found field=session_id");
  CHECK(bo.get("/api/v1/cash/sessions/" + session + "?viewer_id=" + game.ana).status == 400);
  CHECK(bo.get("/api/v1/me/cash/sessions?player_id=" + game.ana).status == 400);
  CHECK(bo.post("/api/v1/me/cash/leave", R"({"player_id":")" + game.ana + "\"}").status == 400);
  CHECK(bo.with("Baize-Time", "2030-01-01T00:00:00Z").get("/api/auth/me").data()["now"] ==
        "2026-03-06T19:00:00Z");
  CHECK(bo.get("/api/v1/cash/lobby?as_of=3").outcome() == "403 forbidden field=as_of");

  const Client ana = phone_of(game.ana, owner);
  CHECK(ana.post("/api/v1/me/cash/leave").data()["session"].is_null());
  CHECK(ana.get("/api/v1/me/cash/sessions/stats").data()["sessions"] == 1);
  CHECK(owner.get("/api/v1/events?kind=cash.player_stood").data()["events"][0]["actor"] == "Ana");
}

TEST_CASE_FIXTURE(Room, "a player sees none of what staff wrote about them") {
  const std::string about = R"({"player_id":")" + game.ana + R"(","notes":"Slow payer")";
  const Json session =
      owner.post(table + "/seats/1/sit", about + R"(,"buyin":5})").data()["session_id"];
  owner.post("/api/v1/cash/waitlists/" + list + "/join", about + "}");
  owner.post("/api/v1/players/" + game.ana + "/bar", R"({"reason":"Slow payer"})");
  const std::string detail = "/api/v1/cash/sessions/" + session.text();
  CHECK(owner.get(detail).data()["notes"] == "Slow payer");

  const Client ana = phone_of(game.ana, owner);
  for (const auto& path :
       Words{detail, "/api/v1/me", "/api/v1/me/cash/waitlist", "/api/v1/me/cash/sessions"}) {
    CHECK(ana.get(path).data().json().find("Slow") == std::string::npos);
  }
}

TEST_CASE_FIXTURE(Room,
                  "only a player's latest link works, and signing them out ends every phone") {
  const std::string links = "/api/v1/players/" + game.ana + "/links";
  const Json earlier = owner.post(links).data()["token"];
  const Client phone = phone_of(game.ana, owner);
  CHECK(stranger().post("/api/auth/link", R"({"token":)" + earlier.json() + "}").status == 401);
  CHECK(phone.get("/api/auth/me").data()["role"] == "member");
  owner.send("DELETE", links);
  CHECK(phone.get("/api/auth/me").status == 401);
}

TEST_CASE_FIXTURE(Room, "a manager revokes a display, and no other kind of token that way") {
  const Client manager = as("manager");
  const Json issued = manager.post("/api/v1/displays", R"({"name":"Lobby"})").data();
  const Client display = stranger().bearing(issued["token"].text());
  CHECK(display.get("/api/v1/cash/lobby").data()["games"][0]["free_seats"] == 2);
  CHECK(manager.get("/api/v1/displays").data()["credentials"].each("name").json() ==
        R"(["Lobby"])");

  const Json till = owner.post("/api/v1/tokens", R"({"role":"operator"})").data()["id"];
  CHECK(manager.send("DELETE", "/api/v1/displays/" + till.text()).status == 404);
  manager.send("DELETE", "/api/v1/displays/" + issued["id"].text());
  CHECK(display.get("/api/v1/cash/lobby").status == 401);
}

TEST_CASE_FIXTURE(Room, "an operator's reason overrides nothing, and a manager's does") {
  owner.send("PUT", table, R"({"min_buyin":500})");
  const std::string plea =
      R"({"buyin":5,"override_reason":"Regular","player_id":")" + game.ana + "\"}";
  CHECK(as("operator").post(table + "/seats/1/sit", plea).outcome() ==
        "403 forbidden field=override_reason");
  CHECK(as("manager").post(table + "/seats/1/sit", plea).outcome() == "ok");
}

TEST_CASE_FIXTURE(Room, "a report comes as CSV in which no name is a formula") {
  const std::string name = player(R"x("=HYPERLINK(\"x\",1)")x");
  std::ignore = sit(1, name, 123456);
  const Reply csv = owner.get("/api/v1/cash/reports/large-cash?threshold=0&format=csv");
  CHECK(csv.headers.at("content-type") == "text/csv; charset=utf-8");
  CHECK(csv.headers.at("content-disposition") == R"(attachment; filename="large_cash_report.csv")");
  CHECK(csv.body ==
        "\xef\xbb\xbf"
        "day,player_id,name,cash_in,cash_out\r\n2026-03-06," +
            name +
            R"x(,"'=HYPERLINK(""x"",1)",1234.56,0.00)x"
            "\r\n");
  CHECK(owner.get("/api/v1/cash/rake/report?format=xls").outcome() ==
        "400 invalid_request field=format cause=not_allowed");
}

TEST_CASE_FIXTURE(Room, "the command line lets no call lapse while the server is down") {
  for (const char* name : {R"("Bo")", R"("Cy")", R"("Di")", R"("Ed")", R"("Flo")"}) {
    owner.post("/api/v1/cash/waitlists/" + list + "/join",
               R"({"player_id":")" + player(name) + "\"}");
  }
  stop();
  for (const char* hour : {"20", "21"}) {
    replace_checked(data() + "/clock", fmt::format("2026-03-06T{}:00:00Z", hour));
    ask({"verify"});
  }
  serve();
  const Json entries =
      rejoin(owner).get("/api/v1/cash/waitlists").data()["waitlists"][0]["entries"];
  CHECK(entries.each("name").json() == R"(["Di","Ed","Flo"])");
  CHECK(entries[0]["response_deadline"] == "2026-03-06T21:05:00Z");
}

}  // namespace
}  // namespace baize::testing::outside_in
