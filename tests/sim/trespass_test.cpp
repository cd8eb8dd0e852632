// The plays hold a sound request for every command. Here others send each one first.

#include <doctest/doctest.h>

#include <set>

#include "gateway/routes/table.h"
#include "tests/sim/rehearsal.h"

namespace baize::sim {
namespace {

using gateway::Route;

/// What belongs to the whole organisation, as a schema's `ref` spells it. Anything else is one
/// venue's.
const std::set<std::string_view> shared_kinds{
    "Actor",  "Campaign", "Card",   "Deposit", "GameType", "Item", "Package",   "Part",
    "Player", "Rake",     "Season", "Tariff",  "Template", "Tier", "TopUpOffer"};

class Trespassers {
 public:
  explicit Trespassers(Stage& stage) : stage_(stage) {
    const auto post = [&](const std::string& path, const std::string& body) {
      return stage.call({"POST", path, body});
    };
    const Json venue =
        data_of(post("/api/v1/venues", R"({"name":"Elsewhere","code":"ELSE","zone":"UTC"})"))["id"];
    outsider_ =
        data_of(post("/api/v1/tokens", R"({"role":"manager","name":"outsider","venue_ids":[)" +
                                           venue.json() + "]}"))["token"]
            .text();
    auditor_ = data_of(post("/api/v1/tokens", R"({"role":"auditor"})"))["token"].text();
    const Json player = data_of(post("/api/v1/players", R"({"name":"Nosy"})"))["id"];
    const Json link = data_of(post("/api/v1/players/" + player.text() + "/links", "{}"))["token"];
    const Response signed_in = post("/api/auth/link", R"({"token":)" + link.json() + "}");
    member_ = gateway::cookie_named(signed_in.headers.at(0).second, gateway::session_cookie);
  }

  void go_before(Ask ask) {
    if (ask.method == "TELL") return;
    const Route& route = *ask.route();
    const auto parameters = gateway::routes().find(ask.method, ask.request().path())->parameters;
    for (const auto& [name, value] : parameters) known_[kind_of(route, name)] = value;
    for (const Route& other : gateway::routes().all()) look_at(other, ask.venue);
    if (route.kind != Route::Kind::command) return;
    ask.target += ask.target.find('?') == std::string::npos ? "?dry_run=true" : "&dry_run=true";
    attempt(ask);
  }

  /// The routes on which they were rightly refused what its own venue was given.
  std::set<const Route*> tried;

 private:
  static std::string kind_of(const Route& route, std::string_view parameter) {
    const Field& field = *route.input->field(parameter);
    return std::string(field.ref.empty() ? field.name : field.ref);
  }

  /// Reads a thing that the play has named.
  void look_at(const Route& route, const std::optional<std::string>& venue) {
    const auto parameters = gateway::parameters_of(route.path);
    if (route.method != "GET" || parameters.empty() || tried.contains(&route)) return;
    std::string path(route.path);
    for (const auto name : parameters) {
      const auto value = known_.find(kind_of(route, name));
      if (value == known_.end()) return;
      path.replace(path.find('{'), name.size() + 2, value->second);
    }
    if (route.path.ends_with("/position")) path += "?player_id=" + known_["Player"];
    Ask ask{.method = "GET", .target = path, .venue = venue};
    if (route.access == gateway::Access{staff::Role::auditor}) ask.token = auditor_;
    attempt(ask);
  }

  /// The ids that a sound request names, by their kind.
  static std::map<std::string, std::string> things_in(const Ask& ask) {
    auto match = gateway::routes().find(ask.method, ask.request().path()).value();
    const auto query = gateway::query_of(ask.target);
    for (const Parameter& parameter : query.value()) {
      if (parameter.name != "dry_run") match.parameters.push_back(parameter);
    }
    const auto input = read_input(*match.route->input, match.parameters, ask.body);
    std::map<std::string, std::string> things;
    visit_values(input.value().value.ref(), Kind::id, [&](const Field& field, const void* value) {
      const AnyId id{static_cast<std::uint64_t>(field.load(value))};
      if (!id.is_nobody()) things[std::string(field.ref)] = to_text(id);
    });
    return things;
  }

  void attempt(Ask ask) {
    if (stage_.call(ask).refusal) return;
    tried.insert(ask.route());
    INFO(ask.method, " ", ask.route()->path, " ", ask.body);
    if (ask.route()->access != gateway::members) {
      ask.token = member_;
      const bool is_public = ask.route()->access.allows(staff::Role::display);
      CHECK_MESSAGE((is_public || stage_.call(ask).refusal), "another member got in");
    }
    ask.token = outsider_;
    ask.venue.reset();
    bool names_a_thing_of_one_venue = false;
    for (const auto& [kind, id] : things_in(ask)) {
      known_[kind] = id;
      names_a_thing_of_one_venue |= !shared_kinds.contains(kind);
    }
    if (names_a_thing_of_one_venue)
      CHECK_MESSAGE(stage_.call(ask).refusal.has_value(), "another venue's staff got in");
  }

  Stage& stage_;
  std::string outsider_;
  std::string auditor_;
  std::string member_;
  /// The last of each kind of thing that has been named.
  std::map<std::string, std::string> known_;
};

}  // namespace

TEST_CASE("another venue's staff and another member can use nothing that the plays use") {
  Report report;
  Stage stage(Chance(1), report, nullptr);
  Trespassers trespassers(stage);
  CHECK(rehearse(stage, [&](const Ask& ask) { trespassers.go_before(ask); }).empty());

  for (const Route& route : gateway::routes().all()) {
    const bool names_a_thing = route.path.find("_id}") != std::string_view::npos;
    if (route.kind == Route::Kind::command || (route.method == "GET" && names_a_thing))
      CHECK_MESSAGE(trespassers.tried.contains(&route), route.method, " ", route.path);
  }
}

}  // namespace baize::sim
