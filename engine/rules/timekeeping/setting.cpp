#include <algorithm>

#include "engine/rules/timekeeping/rules.h"

namespace baize::timekeeping {
namespace {

/// The start of 2020. A clock that shows less has lost its battery.
constexpr Instant earliest = Instant{} + days(18'262);

Refusing out_of_range(Cause cause, const std::string& why) {
  return refuse(Refusal::invalid_request, {.field = "time", .cause = cause}, why);
}

}  // namespace

Outcome<ClockView> set_clock(Context& at, const SetClock& command) {
  // Otherwise a manager could date an entry as they liked.
  const auto machine_time = at.disputed_time();
  if (!machine_time) return refuse(Refusal::clock_not_held);

  const Instant time = command.time.value_or(*machine_time);
  const Instant latest = std::max(at.now, *machine_time) + longest_absence;
  if (time < earliest) return out_of_range(Cause::too_small, "time must be in 2020 or later.");
  if (time > latest)
    return out_of_range(Cause::too_large, "time must be " + to_text(latest) + " or earlier.");

  at.record(ClockSet{at.now, time, *machine_time});
  return ClockView{time, agree(time, *machine_time) ? std::nullopt : machine_time};
}

}  // namespace baize::timekeeping
