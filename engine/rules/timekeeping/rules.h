#pragma once

#include "engine/rules/context.h"
#include "schemas/timekeeping.h"
#include "schemas/timekeeping_api.h"

namespace baize::timekeeping {

/// The longest that a machine is believed to have been off or asleep.
inline constexpr Duration longest_absence = days(90);
/// A clock that is this close to the books is followed. One that is further off has jumped.
inline constexpr Duration tolerance = minutes(5);

constexpr bool agree(Instant one, Instant other) {
  return one - other <= tolerance && other - one <= tolerance;
}

Outcome<ClockView> set_clock(Context& at, const SetClock& command);

}  // namespace baize::timekeeping
