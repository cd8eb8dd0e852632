#include "gateway/access/approvals.h"

#include <array>

#include "engine/machine/random.h"
#include "engine/machine/time.h"
#include "events/text.h"

namespace baize::gateway {

std::string Approvals::grant(Approval approval) {
  std::erase_if(by_token_, [](const auto& entry) { return entry.second.expires_at <= uptime(); });
  const auto bytes = random_value<std::array<char, 24>>();
  return by_token_.emplace(to_hex({bytes.data(), bytes.size()}), std::move(approval)).first->first;
}

void Approvals::apply(const Request& request, Submission& submission) const {
  const auto found = by_token_.find(request.approval);
  if (found == by_token_.end() || submission.is_batch) return;
  const Approval& approval = found->second;
  if (approval.expires_at > uptime() && approval.caller_id == submission.actor_id &&
      approval.venue_id == submission.venue_id && approval.path == request.path() &&
      approval.idempotency_key == submission.commands.front().idempotency_key) {
    submission.authority = {true, approval.manager_id};
  }
}

}  // namespace baize::gateway
