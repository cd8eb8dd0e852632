#include "gateway/trail/visit.h"

#include "gateway/trail/place.h"

namespace baize::gateway {
namespace {

using trail::Activity;

bool has_parameter(const Request& request, std::string_view name,
                   std::optional<std::string_view> value = {}) {
  auto parameters = query_of(request.target).value_or(std::vector<Parameter>{});
  const auto given = take(parameters, name);
  return given && (!value || given == value);
}

/// Nothing for what is in the books already, or is of no interest.
std::optional<Activity> kind_of(const Route& route, const Request& request,
                                const Response& response) {
  // An export is noted once, at its first chunk.
  if (route.noted_kind == Activity::export_ && !response.refusal && has_parameter(request, "after"))
    return std::nullopt;
  if (route.noted_kind) return route.noted_kind;
  if (route.is_report && has_parameter(request, "format", "csv")) return Activity::export_;
  if (!response.refusal) return std::nullopt;
  if (request.method != "GET")
    return has_parameter(request, "dry_run", "true") ? std::nullopt
                                                     : std::optional(Activity::command);
  const bool was_kept_out =
      response.status == 403 || (response.status == 401 && !request.authorization.empty());
  return was_kept_out ? std::optional(Activity::read) : std::nullopt;
}

}  // namespace

Visit visit_to(const Routes::Match& match) {
  Visit visit{match.route};
  for (const Parameter& parameter : match.parameters) {
    if (!visit.subject_id && match.route->input->field(parameter.name)->kind == Kind::id)
      visit.subject_id = parse_id(parameter.value);
  }
  return visit;
}

void note_visit(Trail& trail, const Visit& visit, const Request& request,
                const Response& response) {
  const auto kind = kind_of(*visit.route, request, response);
  if (!kind) return;
  trail::Entry entry{
      .kind = *kind,
      .action = std::string(visit.route->method).append(" ").append(visit.route->path),
      .refusal = response.refusal,
      .subject_id = visit.subject_id};
  if (response.refusal)
    entry.outcome = response.status < 500 ? trail::Result::refused : trail::Result::failed;
  if (!visit.venue_id.is_nobody() && *kind != Activity::sign_in) entry.venue_id = visit.venue_id;
  const ActorId actor = visit.actor_id.is_nobody() ? response.concerns : visit.actor_id;
  if (!actor.is_nobody()) entry.actor_id = actor;
  if (!response.concerns.is_nobody() && response.concerns != actor)
    entry.subject_id = id_cast(response.concerns);

  const bool is_player = visit.role == Role::member || response.concerns_a_player;
  const bool is_staff =
      !is_player &&
      (visit.role ? readers.allows(*visit.role) : *kind == Activity::sign_in && !response.refusal);
  if (!is_player) entry.from = place_of(request);
  trail.note(std::move(entry), is_staff ? Trail::Ring::staff : Trail::Ring::others);
}

}  // namespace baize::gateway
