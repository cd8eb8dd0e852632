#pragma once

#include <vector>

#include "engine/log/reader.h"
#include "events/outcome.h"
#include "events/postings.h"
#include "schemas/audit_api.h"

namespace baize {

/// Which events someone wants, among those they may see.
struct EventFilter {
  /// No venues means all of them.
  static Outcome<EventFilter> of(audit::ListEvents query, std::vector<VenueId> venues,
                                 const Catalogue& catalogue);

  /// By what the event says. Positions and pages are the caller's business.
  [[nodiscard]] bool matches(const Event& event) const;

  audit::ListEvents query;
  std::vector<VenueId> venues;
  const Type* kind = nullptr;
  std::optional<Account> account;
};

}  // namespace baize
