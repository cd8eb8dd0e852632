#include "gateway/live/wish.h"

#include "events/text.h"
#include "gateway/commands.h"
#include "gateway/site.h"

namespace baize::gateway {
namespace {

Outcome<std::optional<Position>> position_in(const std::optional<std::string>& text,
                                             Position last) {
  if (!text) return std::nullopt;
  const auto position = parse_integer(*text);
  if (!position) return invalid("after", Cause::not_a_number);
  if (*position < 0) return invalid("after", Cause::too_small, 0);
  if (*position > last) return invalid("after", Cause::too_large, last);
  return position;
}

}  // namespace

Outcome<Wish> wish_of(const Request& request, const Site& site) {
  // No browser rule keeps another site's page from opening a socket with our cookie.
  if (is_foreign(request, site.public_url)) return refuse(Refusal::cross_site_request);
  auto parameters = query_of(request.target);
  if (!parameters) return refusal_of(parameters);

  Request identified = request;
  const auto token = take(*parameters, "token");
  const std::string bearer = "Bearer " + token.value_or("");
  if (token) identified.authorization = bearer;
  auto caller = identify(identified, site.credentials, site.engine.rows());
  if (!caller) return refusal_of(caller);
  const auto named = take(*parameters, "venue");
  const auto venue = venue_for(
      *caller, named ? std::optional<std::string_view>(*named) : request.venue, site.engine.rows());
  if (!venue) return refusal_of(venue);
  const auto after = position_in(take(*parameters, "after"), site.engine.durable());
  if (!after) return refusal_of(after);

  Wish wish{.caller = std::move(*caller), .venue_id = *venue, .after = *after};
  if (request.path() == events_socket) {
    if (!wish.caller.role || !readers.allows(*wish.caller.role)) return refuse(Refusal::forbidden);
    for (const auto* paging : {"before", "order", "limit"}) {
      if (take(*parameters, paging)) return invalid(paging, Cause::unknown_field);
    }
    auto filters = read_input(audit::ListEvents::schema, *parameters, "");
    if (!filters) return refusal_of(filters);
    wish.input = std::move(filters->value);
    return wish;
  }
  auto match = routes().find_socket(request.path());
  if (!match) return refusal_of(match);
  match->parameters.insert(match->parameters.end(), parameters->begin(), parameters->end());
  auto input = input_for(*match->route, wish.caller, match->parameters, "");
  if (!input) return refusal_of(input);
  wish.route = match->route;
  wish.input = std::move(input->value);
  return wish;
}

}  // namespace baize::gateway
