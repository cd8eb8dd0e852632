#include "projections/tournament/clock.h"

#include "engine/rules/tournament/breaking.h"
#include "engine/rules/tournament/rules.h"
#include "engine/rules/tournament/steps.h"

namespace baize::tournament {
namespace {

/// What a hand takes off the stopped clock in hand-for-hand play.
constexpr Duration one_hand = minutes(2);

Outcome<void> jump(Clock& clock, const formats::Blinds& blinds, const SetClock& command) {
  clock.step = command.step.value_or(clock.step);
  const std::int64_t last = std::ssize(blinds.steps) - 1;
  if (clock.step > last) return invalid("step", Cause::too_large, last);
  const std::int64_t length = in_seconds(length_of(blinds, clock.step));
  const std::int64_t left = command.remaining_seconds.value_or(length);
  if (left > length) return invalid("remaining_seconds", Cause::too_large, length);
  clock.elapsed = seconds(length - left).micros;
  return {};
}

void deduct_a_hand(Clock& clock, const formats::Blinds& blinds) {
  clock.elapsed += one_hand.micros;
  clock.played += one_hand.micros;
  if (clock.elapsed < length_of(blinds, clock.step).micros) return;
  if (clock.step + 1 == std::ssize(blinds.steps)) return;
  ++clock.step;
  clock.elapsed = 0;
}

Outcome<void> apply(Clock& clock, const formats::Blinds& blinds, const SetClock& command) {
  switch (command.change) {
    case ClockAction::jump:
      return jump(clock, blinds, command);
    case ClockAction::pause:
    case ClockAction::resume:
      clock.running = command.change == ClockAction::resume;
      break;
    case ClockAction::hand_for_hand:
    case ClockAction::full_play:
      clock.hand_for_hand = command.change == ClockAction::hand_for_hand;
      clock.running = !clock.hand_for_hand;
      break;
    case ClockAction::next_hand:
      if (!clock.hand_for_hand) return refuse(Refusal::not_hand_for_hand);
      if (!clock.running) deduct_a_hand(clock, blinds);
      break;
  }
  if (command.step) return invalid("step", Cause::not_allowed);
  if (command.remaining_seconds) return invalid("remaining_seconds", Cause::not_allowed);
  return {};
}

}  // namespace

Outcome<TournamentView> set_clock(Context& at, const SetClock& command) {
  const TournamentId id = command.tournament_id;
  const auto tournament = running(at, id);
  if (!tournament) return refusal_of(tournament);
  const formats::Blinds& blinds = (*tournament)->setup.blinds;
  const Clock was = advanced((*tournament)->clock, at.now);
  Clock clock = was;
  if (const auto sound = apply(clock, blinds, command); !sound) return refusal_of(sound);

  if (clock != was || command.change == ClockAction::next_hand) {
    at.record(ClockSet{id, command.change, level_of(blinds, clock.step), clock, was});
    if (was.hand_for_hand) break_when_due(at, id);
  }
  return settled(at, id);
}

void begin_next_step(Context& at, AnyId tournament) {
  const auto& it = at.rows.get<Tournament>(id_cast<TournamentId>(tournament));
  const formats::Blinds& blinds = it.setup.blinds;
  Clock clock = advanced(it.clock, at.now);
  ++clock.step;
  clock.elapsed = 0;
  at.record(
      StepBegan{it.id, level_of(blinds, clock.step), blinds.steps.at(clock.step).is_break, clock});
}

}  // namespace baize::tournament
