#include <doctest/doctest.h>

#include <algorithm>
#include <set>

#include "events/text.h"
#include "gateway/routes/table.h"
#include "tests/gateway/route_paths.h"
#include "tests/outside_in/house.h"
#include "tests/outside_in/listener.h"

namespace baize::testing::outside_in {
namespace {

using gateway::Route;

class Document {
 public:
  explicit Document(const House& house)
      : root_(Json::parse(house.stranger().get("/api/openapi.json").body)),
        schemas_(root_["components"]["schemas"]) {}

  [[nodiscard]] Json paths() const { return root_["paths"]; }

  /// Throws at the first that leads nowhere.
  [[nodiscard]] int count_references() const { return count_references(root_); }

  [[nodiscard]] bool describes(std::string_view method, std::string_view path,
                               const Reply& reply) const {
    const Json response =
        paths()[path][lower_case(method)]["responses"][reply.status == 200 ? "200" : "default"];
    return fits(Json::parse(reply.body), response["content"]["application/json"]["schema"]);
  }

 private:
  [[nodiscard]] Json resolve(const Json& reference) const {
    constexpr std::string_view prefix = "#/components/schemas/";
    const std::string name = reference.text();
    return schemas_[name.starts_with(prefix) ? name.substr(prefix.size()) : name];
  }

  [[nodiscard]] int count_references(const Json& value) const {
    int count = value.has("$ref") && resolve(value["$ref"]).has("type") ? 1 : 0;
    for (const Json& part : value.items()) count += count_references(part);
    return count;
  }

  /// Stricter than JSON Schema in one way: a field that is not described does not fit.
  [[nodiscard]] bool fits(const Json& value, const Json& schema) const {
    const auto value_fits = [&](const Json& option) { return fits(value, option); };
    if (schema.has("$ref")) return value_fits(resolve(schema["$ref"]));
    if (schema.has("anyOf")) return std::ranges::any_of(schema["anyOf"].items(), value_fits);
    if (schema.has("const")) return value == schema["const"];
    if (schema.has("enum")) return std::ranges::count(schema["enum"].items(), value) == 1;
    if (!schema.has("type")) return true;
    const bool is_whole_number = schema["type"] == "number" && value.type() == "integer";
    if (schema["type"] != value.type() && !is_whole_number) return false;
    if (schema.has("items")) {
      return std::ranges::all_of(value.items(),
                                 [&](const Json& item) { return fits(item, schema["items"]); });
    }
    if (!schema.has("properties")) return true;
    const Json properties = schema["properties"];
    const auto is_present = [&](const Json& name) { return value.has(name.text()); };
    const auto is_described = [&](const std::string& key) {
      return properties.has(key) && fits(value[key], properties[key]);
    };
    return std::ranges::all_of(schema["required"].items(), is_present) &&
           std::ranges::all_of(value.keys(), is_described);
  }

  Json root_;
  Json schemas_;
};

TEST_CASE("the OpenAPI document has every route once, and every reference in it resolves") {
  House house;
  house.serve();
  const Document document(house);
  const Json paths = document.paths();

  std::set<std::string> operations;
  for (const Route& route : gateway::routes().all())
    operations.insert(paths[route.path][lower_case(route.method)]["operationId"].text());
  CHECK(operations.size() == gateway::routes().all().size());
  CHECK(document.count_references() > 2 * std::ssize(operations));
}

TEST_CASE("a closed day's replies fit the OpenAPI document") {
  const OpenHouse house({"--manual-clock"});
  const Document document(house);
  const Client later = house.owner.with("Baize-Time", "2026-03-06T20:00:00Z");
  for (const char* path : {"/api/v1/closes/{day}", "/api/v1/exports/nights/{day}"}) {
    const Reply reply = later.get(filled(path, "1969-12-31"));
    CHECK(reply.outcome() == "ok");
    CHECK(document.describes("GET", path, reply));
  }
}

TEST_CASE("what every other GET gives on the demo's books fits the OpenAPI document") {
  House house;
  house.ask({"demo"});
  house.ask({"user", "add", "rita@example.com", "--role", "owner", "--no-password"});
  house.serve();
  const Document document(house);
  const Client owner = house.as("owner");
  const Json table = owner.get("/api/v1/cash/tables").data()["tables"][0];
  const Json waiting = owner.get("/api/v1/cash/waitlists").data()["waitlists"][0]["entries"][0];
  const Json timed = owner.get("/api/v1/hall/tables").data()["tables"][0];
  const Client phone = house.phone_of(table["seats"][0]["player_id"].text(), owner);
  const std::string deposits =
      "/api/v1/wallets/" +
      owner.get("/api/v1/reports/wallets").data()["rows"][0]["player_id"].text() + "/deposits";
  const std::string unspent_deposit =
      deposits + "/" + owner.get(deposits).data()["deposits"][0]["id"].text();
  const Json ticket =
      owner.get("/api/v1/events?kind=tournament.ticket_sold&order=newest").data()["events"][0];
  const std::string tournament = "/api/v1/tournaments/" + ticket["data"]["tournament_id"].text();
  const std::string today = ticket["day"].text();
  const std::string feed = owner.get("/api/v1/feeds").data()["feeds"][0]["id"].text();
  const Client auditor = house.as("auditor");
  const Reply rakeback =
      owner.post("/api/v1/rakeback", R"({"from":"2020-01-01","to":"2020-01-01","rate":0.1})");
  const auto first = [&](const std::string& kind) {
    return owner.get("/api/v1/events?kind=" + kind).data()["events"][0]["data"];
  };
  const Client kiosk = house.stranger().bearing(
      owner.post("/api/v1/kiosks", R"({"name":"Door"})").data()["token"].text());
  const Listener switched_off([](Wire&) {});
  const Reply printer =
      owner.post("/api/v1/printers", R"({"name":"Bar","host":"127.0.0.1","port":)" +
                                         std::to_string(switched_off.port()) + "}");
  // What a route needs beyond one id: more of a query string, or a whole target.
  const std::map<std::string_view, std::string> more{
      {"position", "?player_id=" + waiting["player_id"].text()},
      {"v1/bookings", "?player_id=" + waiting["player_id"].text()},
      {"hands/{number}", "/api/v1/feeds/" + feed + "/hands/1"},
      {"particulars", "/api/v1/feeds/" + feed + "/hands/1/particulars"},
      {"sources", "?measure=revenue"},
      {"refund-quote", unspent_deposit + "/refund-quote?amount=1"},
      {"formats/blinds", "?players=40&starting_chips=20000&minutes=240"},
      {"entries/{player_id}", tournament + "/entries/" + ticket["data"]["player_id"].text()},
      {"{ticket_id}", tournament + "/tickets/" + ticket["data"]["ticket_id"].text()},
      {"{table_number}",
       tournament + "/tables/" + owner.get(tournament).data()["tables"][0]["table_number"].json()},
      {"comparison", "?from=2&until=" + ticket["position"].json()},
      {"marks", "?from=" + today + "&to=" + today},
      {"exports/journal", "?format=csv"}};
  const std::vector<std::pair<std::string, std::string>> things{
      {"{tournament_id}", ticket["data"]["tournament_id"].text()},
      {"{feed_id}", feed},
      {"{period_id}", rakeback.data()["period"]["id"].text()},
      {"{season_id}", owner.post("/api/v1/seasons", R"({"name":"Spring"})").id()},
      {"{slip_id}", owner.get("/api/v1/cash/cage/slips").data()["slips"][0]["id"].text()},
      {"{day}", today},
      {"{name}", "core.balance"},
      {"/api/sessions/",
       owner.get("/api/sessions").data()["groups"][1]["sessions"][0]["id"].text()},
      {"{run}", owner.post("/api/v1/runs", R"({"tool":"verify"})").data()["run"].json()},
      {"hall/tables", timed["id"].text()},
      {"hall/sessions", timed["session_id"].text()},
      {"{invoice_id}",
       owner.get("/api/v1/reports/sources?measure=tenders").data()["rows"][0]["invoice_id"].text()},
      {"{campaign_id}", owner.get("/api/v1/campaigns").data()["campaigns"][0]["id"].text()},
      {"{shift_id}", owner.get("/api/v1/shifts").data()["shifts"][0]["id"].text()},
      {"{message_id}", owner.post("/api/v1/printers/" + printer.id() + "/test", "{}").id()},
      {"{order_id}", owner.get("/api/v1/orders").data()["orders"][0]["id"].text()},
      {"{item_id}", first("counter.stock_moved")["item_id"].text()},
      {"{sticker_id}", first("counter.sticker_issued")["sticker_id"].text()},
      {"{booking_id}", first("booking.booking_made")["booking_id"].text()},
      {"lights/tables", timed["id"].text()},
      {"{table_id}", table["id"].text()},
      {"{session_id}", table["seats"][0]["session_id"].text()},
      {"{waitlist_id}", waiting["waitlist_id"].text()},
      {"", waiting["player_id"].text()}};
  const auto reader_of = [&](const Route& route) -> const Client& {
    if (route.access == gateway::members) return phone;
    if (route.path == "/api/v1/kiosk") return kiosk;
    return route.access.allows(staff::Role::owner) ? owner : auditor;
  };

  for (const Route& route : gateway::routes().all()) {
    const bool needs_a_close = route.path.ends_with("{day}") && route.spans_venues;
    if (route.method != "GET" || needs_a_close || route.path == gateway::metrics_path) continue;
    INFO(route.path);
    const auto thing = std::ranges::find_if(
        things, [&](const auto& known) { return contains(route.path, known.first); });
    std::string target = filled(route.path, thing->second);
    for (const auto& [ending, rest] : more) {
      if (route.path.ends_with(ending)) target = rest.starts_with('?') ? target + rest : rest;
    }
    const Reply reply = reader_of(route).get(target);
    CHECK(reply.outcome() == "ok");
    CHECK(document.describes("GET", route.path, reply));
  }
}

TEST_CASE("commands' replies and refusals fit the OpenAPI document, and another's do not") {
  const OpenHouse house;
  const Document document(house);
  const auto* path = "/api/sessions/{session_id}/buy-ins";
  const auto buy_in = [&](std::int64_t amount) {
    return house.owner.post(house.game.buy_ins, house.game.buy_in(amount));
  };
  const Reply batch = house.owner.post("/api/v1/batch", batch_of({house.game.batched_buy_in(5)}));

  CHECK(document.describes("POST", path, buy_in(500)));
  CHECK(document.describes("POST", path, buy_in(0)));
  CHECK(document.describes("POST", "/api/v1/batch", batch));
  CHECK(!document.describes("POST", path, batch));
}

}  // namespace
}  // namespace baize::testing::outside_in
