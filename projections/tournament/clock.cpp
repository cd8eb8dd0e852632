#include "projections/tournament/clock.h"

#include <algorithm>
#include <span>

namespace baize::tournament {
namespace {

using formats::Blinds;
using formats::Step;

std::int64_t minutes_of(std::span<const Step> steps) {
  std::int64_t sum = 0;
  for (const Step& step : steps) sum += step.minutes;
  return sum;
}

/// With the break that follows it.
std::int64_t minutes_through(const Blinds& blinds, std::int64_t level) {
  const auto next = std::ranges::find_if(
      blinds.steps, [&](const Step& step) { return !step.is_break && --level < 0; });
  return minutes_of({blinds.steps.begin(), next});
}

std::optional<Duration> cut_off_of(const Setup& setup) {
  auto earliest = setup.pricing.late_registration_minutes;
  if (const auto level = setup.pricing.late_registration_level) {
    earliest = std::min(earliest.value_or(INT64_MAX), minutes_through(setup.blinds, *level));
  }
  return earliest ? std::optional(minutes(*earliest)) : std::nullopt;
}

std::int64_t seconds_up(std::int64_t micros) { return in_seconds({micros + 999'999}); }

}  // namespace

Clock advanced(Clock clock, Instant now) {
  const std::int64_t passed = clock.running ? std::max((now - clock.since).micros, 0L) : 0;
  clock.elapsed += passed;
  clock.played += passed;
  clock.since = now;
  return clock;
}

std::int64_t level_of(const Blinds& blinds, std::int64_t step) {
  return std::ranges::count(std::span(blinds.steps).first(step + 1), false, &Step::is_break);
}

Duration length_of(const Blinds& blinds, std::int64_t step) {
  return minutes(blinds.steps.at(step).minutes);
}

std::optional<Instant> end_of_step(const Tournament& tournament) {
  const Clock& clock = tournament.clock;
  const Blinds& blinds = tournament.setup.blinds;
  if (!clock.running || clock.step + 1 == std::ssize(blinds.steps)) return std::nullopt;
  return clock.since + Duration{std::max(length_of(blinds, clock.step).micros - clock.elapsed, 0L)};
}

ClockView clock_of(const Tournament& tournament, Instant now) {
  const Clock clock = advanced(tournament.clock, now);
  const Blinds& blinds = tournament.setup.blinds;
  const std::int64_t left = std::max(length_of(blinds, clock.step).micros - clock.elapsed, 0L);
  const auto present = blinds.steps.begin() + clock.step;
  auto last_level = present;
  while (last_level->is_break) --last_level;

  ClockView view{.step = clock.step,
                 .level = level_of(blinds, clock.step),
                 .is_break = present->is_break,
                 .running = clock.running,
                 .hand_for_hand = clock.hand_for_hand,
                 .remaining_seconds = seconds_up(left),
                 .blinds = *last_level};
  if (clock.running && left > 0) view.ends_at = now + Duration{left};

  const std::span<const Step> ahead(present + 1, blinds.steps.end());
  const auto level = std::ranges::find(ahead, false, &Step::is_break);
  if (level != ahead.end()) view.next_level = *level;
  const auto pause = std::ranges::find(ahead, true, &Step::is_break);
  if (pause != ahead.end()) view.minutes_to_break = minutes_of({ahead.begin(), pause});
  return view;
}

Registration registration_of(const Tournament& tournament, Instant now) {
  const Setup& setup = tournament.setup;
  if (tournament.status == Status::cancelled || tournament.deal || setup.registration_closed) {
    return {};
  }
  const auto cut_off = cut_off_of(setup);
  if (!cut_off) return {tournament.status != Status::finished};

  // One that ends early can be entered for as long as its clock would have allowed.
  Clock clock = tournament.clock;
  clock.running |= tournament.status == Status::finished;
  const Duration behind = minutes(minutes_of(std::span(setup.blinds.steps).first(clock.step)));
  const std::int64_t left = cut_off->micros - behind.micros - advanced(clock, now).elapsed;
  if (left <= 0 && tournament.status != Status::registering) return {};
  return {true, seconds_up(left)};
}

const std::optional<formats::Extra>& terms_of(const Tournament& tournament, TicketKind kind) {
  const auto& pricing = tournament.setup.pricing;
  return kind == TicketKind::rebuy ? pricing.rebuy : pricing.addon;
}

bool is_on_sale(const Tournament& tournament, TicketKind kind) {
  const auto& terms = terms_of(tournament, kind);
  if (!terms || tournament.status != Status::running || tournament.deal) return false;
  const Blinds& blinds = tournament.setup.blinds;
  const std::int64_t level = level_of(blinds, tournament.clock.step);
  return level >= terms->from_level.value_or(1) && level <= terms->until_level.value_or(level) &&
         (!terms->breaks_only || blinds.steps[tournament.clock.step].is_break);
}

std::optional<Refusal> why_not_buy(const RowSource& rows, const Tournament& tournament,
                                   const Entry& entry, TicketKind kind) {
  if (!is_on_sale(tournament, kind)) return Refusal::window_closed;
  const formats::Extra& terms = *terms_of(tournament, kind);
  const auto bought = std::ranges::count(
      entry.ticket_ids, kind, [&](TicketId id) { return rows.get<Ticket>(id).sold.kind; });
  if (bought >= terms.most.value_or(kind == TicketKind::addon ? 1 : 100)) {
    return Refusal::purchase_limit;
  }
  if (entry.chips > terms.max_stack.value_or(entry.chips)) return Refusal::stack_too_large;
  return std::nullopt;
}

}  // namespace baize::tournament
