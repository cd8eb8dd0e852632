#include "engine/clock.h"

#include "engine/logging.h"
#include "engine/machine/time.h"
#include "engine/rules/timekeeping/rules.h"
#include "events/errors.h"
#include "events/json_reader.h"
#include "events/json_writer.h"

namespace baize {
namespace {

using timekeeping::agree;
using timekeeping::longest_absence;
using timekeeping::Sighting;

/// So that a quiet spell with the server up is not taken for one with the machine off.
constexpr Duration between_savings = hours(1);

bool is_held(const Sighting& seen) { return seen.time != seen.machine_time; }

/// Whether it can be `now` after the machine has been off since `then`.
bool can_follow(Instant now, Instant then) {
  return agree(now, then) || (now > then && now - then <= longest_absence);
}

/// The machine has been started since. A clock that was wrong then may still be as wrong, or may
/// have been put right. Where either can be believed, the earlier does less harm.
Sighting after_a_restart(Sighting then, Instant floor) {
  const Instant left = std::max(then.time, floor);
  const Instant shown = real_time();
  const Instant carried = shown + (then.time - then.machine_time);
  then.time = left;
  then.may_be_behind = true;
  for (const Instant time : {std::max(shown, carried), std::min(shown, carried)}) {
    if (!can_follow(time, left)) continue;
    then.time = time;
    then.may_be_behind = false;
  }
  then.machine_time = shown;
  then.uptime = uptime().micros;
  return then;
}

}  // namespace

Clock Clock::manual(const DataDirectory& directory) {
  Clock clock(directory / "clock", true);
  clock.seen_.time = parse_instant(read_if_sound(clock.path_).value_or("")).value_or(Instant{});
  return clock;
}

Clock Clock::running(const DataDirectory& directory, Instant floor, Position setting) {
  Clock clock(directory / "last-seen", false);
  clock.boot_ = boot_name();
  Sighting then{.time = floor, .machine_time = floor, .setting = setting};
  const auto read = read_reply(Sighting::schema, read_if_sound(clock.path_).value_or(""));
  if (read && read->as<Sighting>().setting == setting) then = read->as<Sighting>();

  const bool stayed_up =
      !then.boot.empty() && then.boot == clock.boot_ && then.uptime <= uptime().micros;
  clock.seen_ = stayed_up ? then : after_a_restart(then, floor);
  clock.seen_.boot.clear();
  clock.look();
  return clock;
}

Sighting Clock::sight() const {
  Sighting now = seen_;
  now.machine_time = real_time();
  now.uptime = uptime().micros;
  const Duration passed{now.uptime - seen_.uptime};
  if (passed <= longest_absence) now.time = seen_.time + passed;
  // A machine with no battery learns the time only after it has come up.
  if (agree(now.machine_time, now.time) ||
      (seen_.may_be_behind && can_follow(now.machine_time, now.time))) {
    now.time = now.machine_time;
    now.may_be_behind = false;
  }
  return now;
}

std::optional<Instant> Clock::disputed_time() const {
  return !manual_ && is_held(seen_) ? std::optional(seen_.machine_time) : std::nullopt;
}

void Clock::move_to(Instant time) {
  ensure(manual_, "only a manual clock can be moved");
  if (time <= seen_.time) return;
  replace_checked(path_, to_text(time));
  seen_.time = time;
}

void Clock::set(Instant time, Position setting) {
  ensure(!manual_, "a manual clock cannot be set");
  seen_ = {.time = time, .uptime = uptime().micros, .setting = setting};
  seen_ = sight();
}

void Clock::look() {
  if (manual_) return;
  const Sighting before = std::exchange(seen_, sight());
  if (!is_held(seen_) ||
      agree(before.machine_time + (seen_.time - before.time), seen_.machine_time))
    return;
  logging::write(
      logging::Level::warning,
      "the machine's clock has jumped, and the books run on until a manager sets the time",
      {{"books", to_text(seen_.time)}, {"machine", to_text(seen_.machine_time)}});
}

void Clock::save() {
  if (manual_) return;
  if (saved_ && saved_->setting == seen_.setting && seen_.time - saved_->time < between_savings &&
      agree(saved_->machine_time + (seen_.time - saved_->time), seen_.machine_time))
    return;
  Sighting kept = seen_;
  kept.boot = boot_;
  replace_checked(path_, to_json(kept));
  saved_ = seen_;
}

}  // namespace baize
