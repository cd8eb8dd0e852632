#pragma once

#include <map>
#include <string>

#include "engine/command.h"
#include "gateway/http.h"

namespace baize::gateway {

/// What managers have agreed to by PIN, for a few minutes. Each is for one caller, one path and one
/// idempotency key, and a key has one outcome, so each approves a single command.
class Approvals {
 public:
  static constexpr Duration life = minutes(5);

  struct Approval {
    ActorId manager_id;
    ActorId caller_id;
    VenueId venue_id;
    std::string path;
    std::string idempotency_key;
    /// By uptime.
    Duration expires_at;
  };

  /// Returns its token.
  std::string grant(Approval approval);

  /// Lends the manager's authority, if the request carries an approval that fits it. One that does
  /// not is ignored, so that a late retry still gets its first outcome.
  void apply(const Request& request, Submission& submission) const;

 private:
  std::map<std::string, Approval, std::less<>> by_token_;
};

}  // namespace baize::gateway
