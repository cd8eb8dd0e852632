#pragma once

// What the routes that hand out credentials have in common.

#include <functional>

#include "gateway/call.h"
#include "gateway/site.h"

namespace baize::gateway {

inline constexpr Duration link_life = days(1);

/// With no `life`, it lasts until it is revoked.
staff::Issued issue(Site& site, staff::Credential credential, std::optional<Duration> life);

/// The token goes in the fragment, which browsers send to no server, proxy or log.
staff::Issued as_link(staff::Issued issued, std::string_view page, const std::string& base);

/// Answers with what is issued for the actor that tokens of this name act as.
void as_program(const CallPtr& call, std::string name, std::function<staff::Issued(ActorId)> work);

/// Those in force, oldest first.
staff::CredentialList credentials_where(const Site& site,
                                        const std::function<bool(const Caller&)>& wanted);

/// With its `Retry-After`.
Refusing too_many_attempts(Call& call, Duration wait);

/// An id that is not yet durable could be given to something else after a crash, so nothing is
/// issued for one until it is.
template <class Work>
void once_durable(const CallPtr& call, Work work) {
  call->site.engine.when_durable([call, work = std::move(work)](bool durable) {
    if (!durable) return call->answer(refuse(Refusal::overloaded));
    call->answer_with(work);
  });
}

}  // namespace baize::gateway
