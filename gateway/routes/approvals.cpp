// A manager lends their authority to one command on an operator's screen, by PIN.

#include <algorithm>

#include "engine/machine/time.h"
#include "gateway/routes/areas.h"
#include "gateway/routes/issuing.h"

namespace baize::gateway {
namespace {

using namespace staff;

/// Nothing for anyone who cannot approve anything in this venue.
std::optional<std::string> pin_of(const Call& call, const User* user) {
  if (!user || user->disabled || !managers.allows(user->role)) return std::nullopt;
  if (!user->venue_ids.empty() && std::ranges::count(user->venue_ids, call.venue_id) == 0)
    return std::nullopt;
  return call.site.credentials.pin_hash(user->id);
}

void set_pin(const CallPtr& call, const SetPin& request) {
  const ActorId user = call->caller.actor_id;
  if (!call->site.engine.rows().find<User>(user)) {
    return call->answer(refuse(Refusal::forbidden, {}, "Only a signed-in user has a PIN."));
  }
  if (request.pin.find_first_not_of("0123456789") != std::string::npos) {
    return call->answer(invalid("pin", Cause::not_a_number));
  }
  call->site.passwords.hash(request.pin, [call, user](const Outcome<std::string>& hash) {
    call->answer_with([&] {
      return hash.map([&](const std::string& hashed) {
        call->site.credentials.set_pin_hash(user, hashed);
        return Nothing{};
      });
    });
  });
}

void list_approvers(const CallPtr& call, const ListApprovers&) {
  Approvers list;
  for (const User* user : call->site.engine.rows().scan(under<User>(), no_limit)) {
    if (pin_of(*call, user)) list.approvers.push_back({user->id, user->email});
  }
  call->answer<Approvers>(std::move(list));
}

void approve(const CallPtr& call, const Approve& request) {
  Site& site = call->site;
  const std::string manager = to_text(request.user_id);
  const auto hash = pin_of(*call, site.engine.rows().find<User>(request.user_id));
  if (!hash) return call->answer(not_found("user_id"));
  call->concerns = request.user_id;
  const Duration wait = site.attempts_by_pin.wait(manager);
  if (wait > Duration{}) return call->answer(too_many_attempts(*call, wait));

  site.attempts_by_pin.count(manager);
  site.passwords.verify(request.pin, hash, [call, request, manager](const Outcome<bool>& right) {
    call->answer_with([&]() -> Outcome<Approved> {
      if (right && !*right) return refuse(Refusal::wrong_pin);
      call->site.attempts_by_pin.take_back(manager);
      if (!right) return refusal_of(right);
      return Approved{call->site.approvals.grant(
          {request.user_id, call->caller.actor_id, call->venue_id, request.path,
           request.idempotency_key, uptime() + Approvals::life})};
    });
  });
}

}  // namespace

void add_approval_routes(Routes& table) {
  table.service<Nothing>("PUT", "/api/v1/pin", managers, set_pin).noted_as(trail::Activity::access);
  table.service<Approvers>("GET", "/api/v1/approvers", readers, list_approvers);
  table.service<Approved>("POST", "/api/v1/approvals", operators, approve)
      .noted_as(trail::Activity::approval);
}

}  // namespace baize::gateway
