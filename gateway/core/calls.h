#pragma once

#include "gateway/core/database.h"
#include "schemas/sync.h"

namespace baize::core {

/// Hears a venue out, and tells it how it stands and what is new. It never waits for an intake.
Outcome<sync::Briefing> answer_call(pg::Connection& database, const Store& store,
                                    const sync::Call& call);

}  // namespace baize::core
