#pragma once

#include <optional>
#include <vector>

#include "projections/reading.h"
#include "schemas/home.h"
#include "schemas/home_api.h"

namespace baize::home {

Outcome<Settlement> show_settlement(const Reading& at, const ShowSettlement& query);

/// The plan to hold everyone to once `payment` is made, or with a negative amount taken back.
/// People act on a plan as soon as they read it, so from the first payment that follows it, it
/// changes only as far as it must. Until then there is none, and it is worked out afresh.
Outcome<std::optional<std::vector<Transfer>>> plan_after(const Reading& at, const Game& game,
                                                         const Transfer& payment);

}  // namespace baize::home
