// An input is a method, a target, a line for each header, a blank line and a body.

#include <fmt/ranges.h>

#include <map>

#include "events/json_writer.h"
#include "events/text.h"
#include "gateway/transport/wire.h"
#include "schemas/gateway_api.h"
#include "tests/fuzz/books.h"
#include "tests/fuzz/target.h"

namespace baize::fuzz {
namespace {

using gateway::Route;

/// The JSON that the golden books hold for a field of that name, or for an id of that kind.
using Examples = std::map<std::string_view, std::string>;

std::string_view name_for_example(const Field& field) {
  return field.kind == Kind::id && !field.many ? field.ref : field.name;
}

std::string seed_for(const Route& route, VenueId venue, const Examples& examples) {
  std::string path(route.path);
  std::vector<std::string> fields;
  const Value blank(*route.input);
  for (const Field& field : route.input->fields) {
    std::string json;
    write_json(json, field, blank.get(), nullptr);
    if (const auto found = examples.find(name_for_example(field)); found != examples.end())
      json = found->second;
    const bool in_path = path.find(fmt::format("{{{}}}", field.name)) != std::string::npos;
    if (in_path || !route.takes_json()) std::erase(json, '"');
    if (in_path) {
      path.replace(path.find(fmt::format("{{{}}}", field.name)), field.name.size() + 2, json);
    } else if (json != "null" && !field.caller) {
      fields.push_back(route.takes_json() ? fmt::format(R"("{}":{})", field.name, json)
                                          : fmt::format("{}={}", field.name, json));
    }
  }
  const std::string headers = fmt::format("Baize-Venue:{}\nIdempotency-Key:k\n", to_text(venue));
  return route.takes_json()
             ? fmt::format("{}\n{}\n{}\n{{{}}}", route.method, path, headers,
                           fmt::join(fields, ","))
             : fmt::format("{}\n{}?{}\n{}\n", route.method, path, fmt::join(fields, "&"), headers);
}

std::vector<std::string> seeds() {
  std::map<VenueId, Examples> by_venue;
  Books::golden().each_event([&](const Event& event, std::string_view) {
    for (const Field& field : event.body.type->fields) {
      std::string json;
      write_json(json, field, event.body.object, &Books::golden().engine().secrets());
      by_venue[event.envelope.venue_id].emplace(name_for_example(field), json);
    }
  });
  std::vector<std::string> all{
      "POST\n/api/v1/batch\n\n"
      R"({"commands":[{"method":"POST","path":"/api/v1/players","body":{"name":"Ana"}}]})"};
  for (const auto& [venue, examples] : by_venue) {
    for (const Route& route : gateway::routes().all())
      all.push_back(seed_for(route, venue, examples));
  }
  return all;
}

/// Commands are dry runs, so that each input meets the same books. A service may write anywhere,
/// so its request is only read.
void run(std::string_view input) {
  const auto gap = std::min(input.find("\n\n"), input.size());
  const auto lines = split(input.substr(0, gap), '\n');
  if (lines.size() < 2) return;
  gateway::Request request{.method = lines[0], .target = lines[1], .body = input.substr(gap)};
  for (const std::string_view line : std::span(lines).subspan(2))
    gateway::read_header(request, line.substr(0, line.find(':')), line.substr(line.find(':') + 1),
                         true);
  gateway::cookie_named(request.cookie, gateway::session_cookie);

  const auto match = gateway::routes().find(request.method, request.path());
  if (match && match->route->kind == Route::Kind::service) {
    std::ignore = read_input(*match->route->input, match->parameters, request.body);
    return;
  }
  std::string target(request.target);
  if (match && match->route->is_decided())
    target += request.target == request.path() ? "?dry_run=true" : "&dry_run=true";
  request.target = target;
  const gateway::Response response = Books::golden().send(request);
  ensure(response.status < 500, "a request made the server fail");
  ensure(response.content_type != "application/json" ||
             read_reply(gateway::Reply::schema, response.body).has_value(),
         "a reply is not JSON");
}

}  // namespace

Target requests() { return {seeds(), run}; }

}  // namespace baize::fuzz
