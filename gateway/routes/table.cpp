#include "gateway/routes/table.h"

#include <algorithm>

#include "events/text.h"

namespace baize::gateway {
namespace {

std::string_view take_segment(std::string_view& path) {
  const auto end = std::min(path.find('/', 1), path.size());
  return std::exchange(path, path.substr(end)).substr(1, end - 1);
}

/// With `parameters`, also collects what stands in the braces.
bool fits(std::string_view pattern, std::string_view path, std::vector<Parameter>* parameters) {
  while (!pattern.empty() && path.starts_with('/')) {
    const auto wanted = take_segment(pattern);
    const auto given = take_segment(path);
    if (wanted.starts_with('{') ? given.empty() : wanted != given) return false;
    if (parameters && wanted.starts_with('{')) {
      parameters->push_back(
          {std::string(wanted.substr(1, wanted.size() - 2)), percent_decoded(given).value_or("")});
    }
  }
  return pattern.empty() && path.empty();
}

Routes::Match match(const Route& route, std::string_view pattern, std::string_view path) {
  Routes::Match found{&route};
  fits(pattern, path, &found.parameters);
  return found;
}

}  // namespace

std::size_t Route::body_limit() const {
  if (takes_file) return upload_limit;
  return kind == Kind::batch ? batch_limit : usual_body_limit;
}

bool Route::allows(const Caller& caller, const void* given) const {
  const bool is_nobodys = caller.role == Role::member && !caller.player_id;
  if (is_nobodys && std::ranges::any_of(input->fields, &Field::caller)) return false;
  if (spans_venues && !caller.venue_ids.empty()) return false;
  if (caller.role) return access.allows(*caller.role);
  if (access == Access::any_credential()) return true;
  if (!caller.shared || shared_field.empty()) return false;
  if (!given) return true;
  const Field& field = *input->field(shared_field);
  return static_cast<std::uint64_t>(field.load(field.in(given))) == caller.shared->bits;
}

Route& Routes::add(Route::Kind kind, std::string_view method, std::string_view path, Access access,
                   const Type& input, const Type& reply) {
  for (const auto name : parameters_of(path)) {
    ensure(input.field(name) != nullptr, "a route's path names a field that its table lacks");
  }
  return routes_.emplace_back(Route{kind, method, path, access, &input, &reply});
}

Outcome<Routes::Match> Routes::find(std::string_view method, std::string_view path) const {
  for (const Route& route : routes_) {
    if (route.method == method && fits(route.path, path, nullptr))
      return match(route, route.path, path);
  }
  if (!methods_of(path).empty()) return refuse(Refusal::method_not_allowed);
  return refuse(Refusal::not_found, {.field = "path"}, "There is no such route.");
}

Outcome<Routes::Match> Routes::find_socket(std::string_view path) const {
  for (const Route& route : routes_) {
    if (!route.socket_path.empty() && fits(route.socket_path, path, nullptr))
      return match(route, route.socket_path, path);
  }
  return refuse(Refusal::not_found, {.field = "path"}, "There is no such socket.");
}

std::string Routes::methods_of(std::string_view path) const {
  std::string methods;
  for (const Route& route : routes_) {
    if (fits(route.path, path, nullptr))
      methods.append(methods.empty() ? "" : ", ").append(route.method);
  }
  return methods;
}

Query bind_query(const Route& route, Value input) {
  return [&route, input = std::make_shared<Value>(std::move(input))](const Reading& at) {
    return route.query(at, input->get());
  };
}

std::vector<std::string_view> parameters_of(std::string_view path) {
  std::vector<std::string_view> names;
  for (const auto segment : split(path, '/')) {
    if (segment.starts_with('{')) names.push_back(segment.substr(1, segment.size() - 2));
  }
  return names;
}

}  // namespace baize::gateway
