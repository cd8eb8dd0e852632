#pragma once

#include <optional>
#include <vector>

#include "engine/catalogue.h"
#include "schemas/audit_api.h"

namespace baize {

struct Marked {
  audit::Mark mark;
  Money amount;
  /// By a manager's PIN.
  bool approved = false;
};

/// Nothing for an event in the ordinary run of a night.
std::optional<Marked> mark_of(Ref event);

/// The kinds of event that may have a mark.
std::vector<const Type*> kinds_marked(audit::Mark mark);

}  // namespace baize
