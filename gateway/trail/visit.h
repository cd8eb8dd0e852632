#pragma once

// Which requests go in the audit log, and as what.

#include "gateway/routes/table.h"
#include "gateway/trail/trail.h"

namespace baize::gateway {

/// What is known of a request, none of it in the caller's words.
struct Visit {
  const Route* route = nullptr;
  /// The first id in its path.
  std::optional<AnyId> subject_id;
  ActorId actor_id;
  std::optional<Role> role;
  VenueId venue_id;
};

Visit visit_to(const Routes::Match& match);

void note_visit(Trail& trail, const Visit& visit, const Request& request, const Response& response);

}  // namespace baize::gateway
