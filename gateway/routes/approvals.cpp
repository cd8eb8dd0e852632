// A manager lends their authority to one command on an operator's screen, by PIN.

#include "engine/machine/time.h"
#include "gateway/routes/areas.h"
#include "gateway/routes/pins.h"

namespace baize::gateway {
namespace {

using namespace staff;

void list_approvers(const CallPtr& call, const ListApprovers&) {
  Approvers list;
  for (const User* user : call->site.engine.rows().scan(under<User>(), no_limit)) {
    if (pin_of(call->site, user, managers, call->venue_id))
      list.approvers.push_back({user->id, user->email});
  }
  call->answer<Approvers>(std::move(list));
}

void approve(const CallPtr& call, const Approve& request) {
  check_pin(call, {request.user_id, request.pin, managers, call->venue_id},
            [call, request]() -> Outcome<Approved> {
              return Approved{call->site.approvals.grant(
                  {request.user_id, call->caller.actor_id, call->venue_id, request.path,
                   request.idempotency_key, uptime() + Approvals::life})};
            });
}

}  // namespace

void add_approval_routes(Routes& table) {
  table.service<Approvers>("GET", "/api/v1/approvers", readers, list_approvers);
  table.service<Approved>("POST", "/api/v1/approvals", operators, approve)
      .noted_as(trail::Activity::approval);
}

}  // namespace baize::gateway
