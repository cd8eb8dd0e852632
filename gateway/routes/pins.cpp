#include "gateway/routes/pins.h"

#include <algorithm>

#include "schemas/setup_api.h"

namespace baize::gateway {
namespace {

void store_pin(const CallPtr& call, ActorId user, const std::string& pin) {
  if (pin.find_first_not_of("0123456789") != std::string::npos)
    return call->answer(invalid("pin", Cause::not_a_number));
  if (const auto strong = check_length(call->site, user, pin); !strong)
    return call->answer(refusal_of(strong));
  call->site.passwords.hash(pin, [call, user](Outcome<std::string> hash) {
    once_durable(call, [call, user, hash = std::move(hash)]() -> Outcome<Nothing> {
      if (!hash) return refusal_of(hash);
      call->site.credentials.set_pin_hash(user, *hash);
      return Nothing{};
    });
  });
}

void set_own_pin(const CallPtr& call, const staff::SetPin& request) {
  if (!call->site.engine.rows().find<staff::User>(call->caller.actor_id))
    return call->answer(refuse(Refusal::forbidden, {}, "Only a signed-in user has a PIN."));
  store_pin(call, call->caller.actor_id, request.pin);
}

void set_users_pin(const CallPtr& call, const setup::SetUsersPin& request) {
  const auto* user = call->site.engine.rows().find<staff::User>(request.user_id);
  if (!user) return call->answer(not_found("user_id"));
  if (!operators.allows(user->role)) {
    return call->answer(refuse(Refusal::invalid_request,
                               {.field = "user_id", .cause = Cause::not_allowed},
                               "Only owners, managers and operators have PINs."));
  }
  store_pin(call, user->id, request.pin);
}

}  // namespace

std::optional<std::string> pin_of(const Site& site, const staff::User* user, Access roles,
                                  VenueId venue) {
  if (!user || user->disabled || !roles.allows(user->role)) return std::nullopt;
  if (!user->venue_ids.empty() && std::ranges::count(user->venue_ids, venue) == 0)
    return std::nullopt;
  return site.credentials.pin_hash(user->id);
}

Outcome<void> check_length(const Site& site, ActorId user, std::string_view pin) {
  constexpr std::int64_t fewest_digits_for_an_owner = 8;
  const auto* found = site.engine.rows().find<staff::User>(user);
  if (found && found->role == Role::owner && std::ssize(pin) < fewest_digits_for_an_owner)
    return invalid("pin", Cause::too_short, fewest_digits_for_an_owner);
  return {};
}

void add_pin_routes(Routes& table) {
  table.service<Nothing>("PUT", "/api/v1/pin", operators, set_own_pin)
      .noted_as(trail::Activity::access);
  table.service<Nothing>("PUT", "/api/v1/users/{user_id}/pin", owners, set_users_pin)
      .noted_as(trail::Activity::access);
}

}  // namespace baize::gateway
