#pragma once

#include <deque>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/command.h"
#include "gateway/access/roles.h"
#include "gateway/call.h"
#include "replay/study.h"
#include "schemas/trail_api.h"

namespace baize::gateway {

inline constexpr std::size_t usual_body_limit = 64 << 10;
inline constexpr std::size_t upload_limit = 4 << 20;
inline constexpr std::size_t batch_limit = 8 << 20;

/// The one route outside `/api`, and the one whose reply is not JSON.
inline constexpr std::string_view metrics_path = "/metrics";

/// One line of the table. Its checks, its OpenAPI entry and its client types all follow from it.
struct Route {
  enum class Kind : std::uint8_t { command, upload, batch, query, study, service };

  Kind kind;
  std::string_view method;
  /// Each {name} in it is a field of `input`.
  std::string_view path;
  Access access;
  const Type* input;
  const Type* reply;

  Rule rule;
  std::function<Outcome<Value>(const void* options, std::string_view file, const Currency&)>
      read_file;
  std::function<Outcome<Value>(const Reading& at, const void* input)> query;
  std::function<Outcome<Value>(const Study& books, const void* input, std::string_view file)> study;
  std::function<void(const CallPtr& call, const void* input)> service;

  /// The field that names what a shared link must be for, to open this route.
  std::string_view shared_field;
  /// Where the same query can be followed over a WebSocket.
  std::string_view socket_path;

  /// It runs off the writer's thread, and gives its reply's `rows` as CSV when asked.
  bool is_report = false;
  /// Its body is a file, and its fields come in the query string.
  bool takes_file = false;
  /// It shows or changes what belongs to every venue, and is not for staff limited to some.
  bool spans_venues = false;
  /// Every use goes in the audit log as this. Otherwise only refusals do.
  std::optional<trail::Activity> noted_kind;

  Route& report() {
    ensure(reply->field("rows") != nullptr, "a report has no rows");
    is_report = true;
    return *this;
  }
  Route& for_all_venues() {
    spans_venues = true;
    return *this;
  }
  Route& noted_as(trail::Activity noted) {
    noted_kind = noted;
    return *this;
  }
  Route& shareable(std::string_view field) {
    shared_field = field;
    return *this;
  }
  Route& live(std::string_view at_path) {
    socket_path = at_path;
    return *this;
  }

  [[nodiscard]] std::size_t body_limit() const;
  /// Whether its fields come in a JSON body rather than in the query string.
  [[nodiscard]] bool takes_json() const {
    return !takes_file && method != "GET" && method != "DELETE";
  }
  [[nodiscard]] bool is_decided() const { return kind <= Kind::batch; }
  /// `given` is a struct of type `input`; before there is one, null asks whether any would do.
  [[nodiscard]] bool allows(const Caller& caller, const void* given) const;
};

class Routes {
 public:
  Routes() = default;
  /// It points into itself, which a copy would not.
  Routes(Routes&&) noexcept = default;

  struct Match {
    const Route* route;
    std::vector<Parameter> parameters;
  };

  template <class Reply, class Input>
  Route& command(std::string_view method, std::string_view path, Access access,
                 Outcome<Reply> (*decide)(Context&, const Input&)) {
    Route& route = add(Route::Kind::command, method, path, access, Input::schema, Reply::schema);
    route.rule = rule_of(std::string(method) + " " + std::string(path), decide);
    return route;
  }

  /// A command that is read from a file, sent as the body, with its options in the query string.
  template <class Options, class Input, class Reply>
  Route& upload(std::string_view path, Access access,
                Outcome<Input> (*read)(const Options&, std::string_view, const Currency&),
                Outcome<Reply> (*decide)(Context&, const Input&)) {
    Route& route = add(Route::Kind::upload, "POST", path, access, Options::schema, Reply::schema);
    route.rule = rule_of("POST " + std::string(path), decide);
    route.takes_file = true;
    route.read_file = [read](const void* options, std::string_view file, const Currency& currency) {
      return read(*static_cast<const Options*>(options), file, currency).map(Value::of<Input>);
    };
    return route;
  }

  template <class Reply, class Input>
  Route& query(std::string_view path, Access access,
               Outcome<Reply> (*read)(const Reading&, const Input&)) {
    Route& route = add(Route::Kind::query, "GET", path, access, Input::schema, Reply::schema);
    route.query = [read](const Reading& at, const void* input) {
      return read(at, *static_cast<const Input*>(input)).map(Value::of<Reply>);
    };
    return route;
  }

  /// A question about the log itself, answered on a worker.
  template <class Reply, class Input>
  Route& study(std::string_view path, Access access,
               Outcome<Reply> (*read)(const Study&, const Input&)) {
    Route& route = add(Route::Kind::study, "GET", path, access, Input::schema, Reply::schema);
    route.study = [read](const Study& books, const void* input, std::string_view) {
      return read(books, *static_cast<const Input*>(input)).map(Value::of<Reply>);
    };
    return route;
  }

  /// The same, about a file that is sent as the body.
  template <class Reply, class Input>
  Route& study(std::string_view path, Access access,
               Outcome<Reply> (*read)(const Study&, const Input&, std::string_view file)) {
    Route& route = add(Route::Kind::study, "POST", path, access, Input::schema, Reply::schema);
    route.takes_file = true;
    route.study = [read](const Study& books, const void* input, std::string_view file) {
      return read(books, *static_cast<const Input*>(input), file).map(Value::of<Reply>);
    };
    return route;
  }

  template <class Reply, class Input>
  Route& service(std::string_view method, std::string_view path, Access access,
                 void (*serve)(const CallPtr&, const Input&)) {
    Route& route = add(Route::Kind::service, method, path, access, Input::schema, Reply::schema);
    route.service = [serve](const CallPtr& call, const void* input) {
      serve(call, *static_cast<const Input*>(input));
    };
    return route;
  }

  Route& add(Route::Kind kind, std::string_view method, std::string_view path, Access access,
             const Type& input, const Type& reply);

  /// As Route::for_all_venues(), for every route after so many.
  void keep_for_all_venues(std::size_t first);

  /// The first route that fits, with the parameters of the path.
  [[nodiscard]] Outcome<Match> find(std::string_view method, std::string_view path) const;
  [[nodiscard]] Outcome<Match> find_socket(std::string_view path) const;
  /// Such as "GET, PATCH".
  [[nodiscard]] std::string methods_of(std::string_view path) const;

  [[nodiscard]] const std::deque<Route>& all() const { return routes_; }

 private:
  struct Pattern {
    const Route* route;
    std::vector<std::string_view> segments;
  };

  [[nodiscard]] std::span<const Pattern> as_long_as(std::size_t segments) const;

  std::deque<Route> routes_;
  /// By their count of segments.
  std::vector<std::vector<Pattern>> patterns_;
};

/// A query route with its input.
Query bind_query(const Route& route, Value input);

/// The names in a path's braces.
std::vector<std::string_view> parameters_of(std::string_view path);

/// Every route of the product.
const Routes& routes();

}  // namespace baize::gateway
