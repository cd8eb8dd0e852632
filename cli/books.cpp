#include "cli/books.h"

#include <fmt/ranges.h>
#include <grp.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>

#include "cli/commands.h"
#include "cli/terminal.h"
#include "engine/machine/time.h"
#include "events/json_writer.h"
#include "events/text.h"
#include "gateway/api.h"
#include "gateway/transport/console.h"
#include "schemas/gateway_api.h"

namespace baize::cli {
namespace {

using gateway::Route;

constexpr Duration patience = seconds(30);

const Route& route_for(const Type& input) {
  const auto& all = gateway::routes().all();
  const auto found = std::ranges::find(all, &input, &Route::input);
  ensure(found != all.end(), "no route takes this request");
  return *found;
}

std::string as_parameter(const Field& field, const void* owner) {
  if (field.kind == Kind::text)
    return gateway::percent_encoded(*static_cast<const std::string*>(field.in(owner)));
  std::string json;
  write_json(json, field, owner, nullptr);
  std::erase(json, '"');
  return gateway::percent_encoded(json);
}

/// Each field goes where the route looks for it: the path, the body or the query string.
std::pair<std::string, std::string> target_and_body(const Route& route, Ref request,
                                                    const Books::Extras& extras) {
  std::string path(route.path);
  std::vector<std::string> query{extras.query};
  std::vector<std::string> members;
  for (const Field& field : request.type->fields) {
    if (!field.in(request.object)) continue;
    const auto place = fmt::format("{{{}}}", field.name);
    if (const auto at = path.find(place); at != std::string::npos) {
      path.replace(at, place.size(), as_parameter(field, request.object));
    } else if (route.takes_json()) {
      write_json(members.emplace_back(json_string(field.name) + ":"), field, request.object,
                 nullptr);
    } else {
      query.push_back(fmt::format("{}={}", field.name, as_parameter(field, request.object)));
    }
  }
  return {fmt::format("{}?{}", path, fmt::join(query, "&")),
          route.takes_json() ? fmt::format("{{{}}}", fmt::join(members, ","))
                             : std::string(extras.file)};
}

}  // namespace

void become_owner_of(const std::string& path) {
  struct stat folder{};
  if (geteuid() != 0 || stat(path.c_str(), &folder) != 0 || folder.st_uid == 0) return;
  if (setgroups(0, nullptr) != 0 || setgid(folder.st_gid) != 0 || setuid(folder.st_uid) != 0) {
    throw StoreError("cannot become the owner of " + path);
  }
}

std::unique_ptr<DataDirectory> claim(const std::string& path) {
  become_owner_of(path);
  const Duration start = uptime();
  for (bool said = false; uptime() - start < patience; usleep(20'000)) {
    if (auto directory = DataDirectory::try_open(path)) return directory;
    if (gateway::ask_server(path, "GET", "/api/health", "", "")) return nullptr;
    if (uptime() - start > seconds(1) && !std::exchange(said, true)) {
      remark("Waiting for another baize to finish with " + path);
    }
  }
  throw StoreError(path + " is in use by another baize");
}

struct Books::Own {
  explicit Own(std::unique_ptr<DataDirectory> claimed)
      : directory(std::move(claimed)),
        engine(*directory,
               {.progress = [this](Position done, Position total) { meter.show(done, total); },
                .keeps_deadlines = false}),
        api(engine) {
    meter.clear();
    if (engine.disputed_time()) remark("The machine's clock has jumped. See `baize clock`.");
  }

  std::unique_ptr<DataDirectory> directory;
  ProgressMeter meter{"Replaying the log"};
  Engine engine;
  gateway::Api api;
};

Books::Books(const std::string& path) : Books(path, claim(path)) {}

Books::Books(std::string path, std::unique_ptr<DataDirectory> claimed)
    : path_(std::move(path)), own_(claimed ? std::make_unique<Own>(std::move(claimed)) : nullptr) {}

Books::~Books() = default;

std::future<Outcome<Value>> Books::start(Ref request, const Type& reply, const Extras& extras) {
  const Route& route = route_for(*request.type);
  ensure(route.reply == &reply, "a route has another reply than was expected");
  auto [target, body] = target_and_body(route, request, extras);
  auto json = exchange(route.method, std::move(target), std::move(body));
  return std::async(
      std::launch::deferred, [this, &reply, json = std::move(json)]() mutable -> Outcome<Value> {
        const auto whole = read_reply(gateway::Reply::schema, json.get());
        if (!whole)
          throw StoreError("the server on " + path_ + " gave a reply that cannot be read");
        const auto& [success, data, error] = whole->as<gateway::Reply>();
        if (!success) return Refusing{error.value()};
        return read_reply(reply, data.value());
      });
}

std::future<std::string> Books::exchange(std::string_view method, std::string target,
                                         std::string body) {
  struct Exchange {
    std::string target;
    std::string body;
    std::string venue;
    gateway::Request request;
    std::optional<std::string> reply;
  };
  const auto held =
      std::make_shared<Exchange>(Exchange{std::move(target), std::move(body), venue_});
  if (!own_) {
    return std::async(std::launch::async, [this, method, held] {
      auto reply = gateway::ask_server(path_, method, held->target, held->body, held->venue);
      if (!reply) throw StoreError("the server on " + path_ + " has stopped");
      return std::move(*reply);
    });
  }
  held->request = {
      .method = method, .target = held->target, .body = held->body, .is_console = true};
  if (!venue_.empty()) held->request.venue = held->venue;
  Loop& loop = own_->engine.loop();
  // The request takes its turn on the loop, as it would in a server, behind whatever is waiting.
  loop.post([this, held] {
    own_->api.handle(held->request, [held](gateway::Response response) {
      held->reply = std::move(response.body);
    });
  });
  return std::async(std::launch::deferred, [&loop, held] {
    if (!held->reply) loop.run_until([&] { return held->reply.has_value(); });
    return std::move(*held->reply);
  });
}

const organisation::OrganisationView& Books::organisation() {
  if (!organisation_)
    organisation_ = ask<organisation::OrganisationView>(organisation::ShowOrganisation{});
  return *organisation_;
}

Currency Books::currency() {
  return {organisation().currency, static_cast<int>(organisation().exponent)};
}

const organisation::VenueView& Books::venue(const std::optional<std::string>& code) {
  for (const auto& venue : organisation().venues) {
    if (!code || venue.code == code) return venue;
  }
  throw Failure(Exit::refused, "no venue has the code " + code.value_or(""));
}

Day Books::day(std::string_view option, const std::string& given) {
  if (given == "today") return venue().today;
  if (given == "yesterday") return venue().today - 1;
  if (const auto day = parse_day(given)) return *day;
  throw Failure(Exit::refused, std::string(option) + " must be YYYY-MM-DD, today or yesterday");
}

void Books::fail(const Refused& refusal) {
  throw Failure(http_status(refusal.code) < 500 ? Exit::refused : Exit::unusable, refusal.message);
}

std::uint16_t choose(const Choices& choices, std::string_view option, const std::string& given) {
  if (const Choice* choice = choices.find(std::string_view(given))) return choice->value;
  std::vector<std::string_view> names;
  for (const Choice& choice : choices.values) names.push_back(choice.name);
  throw Failure(Exit::refused,
                fmt::format("{} must be one of: {}", option, fmt::join(names, ", ")));
}

}  // namespace baize::cli
