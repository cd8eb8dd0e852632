#include "gateway/routes/table.h"

#include <algorithm>

#include "events/text.h"

namespace baize::gateway {
namespace {

using Segments = std::span<const std::string_view>;

bool is_parameter(std::string_view segment) { return segment.starts_with('{'); }
std::string_view name_in(std::string_view segment) { return segment.substr(1, segment.size() - 2); }

/// From the end, where routes differ most.
bool fits(Segments pattern, Segments path) {
  return std::equal(pattern.rbegin(), pattern.rend(), path.rbegin(), path.rend(),
                    [](std::string_view wanted, std::string_view given) {
                      return is_parameter(wanted) ? !given.empty() : wanted == given;
                    });
}

Routes::Match match(const Route& route, Segments pattern, Segments path) {
  Routes::Match found{&route};
  for (std::size_t at = 0; at < pattern.size(); ++at) {
    if (!is_parameter(pattern[at])) continue;
    found.parameters.push_back(
        {std::string(name_in(pattern[at])), percent_decoded(path[at]).value_or("")});
  }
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
  const auto names = [&](std::string_view name, AnyId id) {
    const Field& field = *input->field(name);
    return !given || static_cast<std::uint64_t>(field.load(field.in(given))) == id.bits;
  };
  if (caller.role)
    return access.allows(*caller.role) && (!caller.feed_id || names("feed_id", *caller.feed_id));
  if (access == Access::any_credential()) return true;
  return caller.shared && !shared_field.empty() && names(shared_field, *caller.shared);
}

Route& Routes::add(Route::Kind kind, std::string_view method, std::string_view path, Access access,
                   const Type& input, const Type& reply) {
  for (const auto name : parameters_of(path)) {
    ensure(input.field(name) != nullptr, "a route's path names a field that its table lacks");
  }
  Route& route = routes_.emplace_back(Route{kind, method, path, access, &input, &reply});
  auto segments = split(path, '/');
  if (patterns_.size() <= segments.size()) patterns_.resize(segments.size() + 1);
  auto& alike = patterns_[segments.size()];
  alike.push_back({&route, std::move(segments)});
  return route;
}

void Routes::keep_for_all_venues(std::size_t first) {
  for (std::size_t at = first; at < routes_.size(); ++at) routes_[at].for_all_venues();
}

std::span<const Routes::Pattern> Routes::as_long_as(std::size_t segments) const {
  return segments < patterns_.size() ? patterns_[segments] : std::span<const Pattern>();
}

Outcome<Routes::Match> Routes::find(std::string_view method, std::string_view path) const {
  const auto given = split(path, '/');
  for (const auto& [route, pattern] : as_long_as(given.size())) {
    if (fits(pattern, given) && route->method == method) return match(*route, pattern, given);
  }
  if (!methods_of(path).empty()) return refuse(Refusal::method_not_allowed);
  return refuse(Refusal::not_found, {.field = "path"}, "There is no such route.");
}

Outcome<Routes::Match> Routes::find_socket(std::string_view path) const {
  const auto given = split(path, '/');
  for (const Route& route : routes_) {
    if (route.socket_path.empty()) continue;
    const auto pattern = split(route.socket_path, '/');
    if (fits(pattern, given)) return match(route, pattern, given);
  }
  return refuse(Refusal::not_found, {.field = "path"}, "There is no such socket.");
}

std::string Routes::methods_of(std::string_view path) const {
  const auto given = split(path, '/');
  std::string methods;
  for (const auto& [route, pattern] : as_long_as(given.size())) {
    if (fits(pattern, given)) methods.append(methods.empty() ? "" : ", ").append(route->method);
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
    if (is_parameter(segment)) names.push_back(name_in(segment));
  }
  return names;
}

}  // namespace baize::gateway
