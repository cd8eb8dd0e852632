// The house's terms: its rake structures and its settings.

#include <algorithm>

#include "engine/rules/guards.h"
#include "engine/rules/spread/rules.h"
#include "projections/spread/spread.h"

namespace baize::spread {
namespace {

constexpr std::int64_t most_rake_structures = 1000;

/// A term of another type would be ignored, and whoever gave it would not know.
Outcome<void> check_terms(const AddRakeStructure& given) {
  struct Term {
    std::string_view field;
    bool is_given;
    RakeType type;
    bool is_needed = false;
  };
  using enum RakeType;
  for (const Term& term : {
           Term{"percentage", given.percentage.has_value(), percentage, true},
           Term{"cap", given.cap.has_value(), percentage},
           Term{"caps", !given.caps.empty(), percentage},
           Term{"chip", given.chip.has_value(), percentage},
           Term{"round_to_nearest", given.round_to_nearest, percentage},
           Term{"time_amount", given.time_amount.has_value(), time_rake, true},
           Term{"time_interval", given.time_interval.has_value(), time_rake, true},
           Term{"flat_amount", given.flat_amount.has_value(), flat, true},
       }) {
    const bool applies = term.type == given.type;
    if (term.is_given && !applies) return invalid(term.field, Cause::not_allowed);
    if (!term.is_given && applies && term.is_needed) return invalid(term.field, Cause::missing);
  }
  return {};
}

}  // namespace

Outcome<RakeStructure> add_rake_structure(Context& at, const AddRakeStructure& command) {
  if (const auto sound = check_terms(command); !sound) return refusal_of(sound);
  auto caps = command.caps;
  std::ranges::sort(caps, {}, &Cap::players);
  if (std::ranges::adjacent_find(caps, {}, &Cap::players) != caps.end()) {
    return invalid("caps", Cause::duplicate_field);
  }
  if (std::ssize(at.rows.scan(under<RakeStructure>(), no_limit)) >= most_rake_structures) {
    return limit_reached("rake_structures", most_rake_structures);
  }

  RakeStructure structure{.id = at.new_id<RakeId>(),
                          .name = command.name,
                          .type = command.type,
                          .percentage = command.percentage,
                          .cap = command.cap,
                          .caps = caps,
                          .chip = command.chip,
                          .round_to_nearest = command.round_to_nearest,
                          .time_amount = command.time_amount,
                          .time_interval = command.time_interval,
                          .flat_amount = command.flat_amount,
                          .no_flop_no_drop = command.no_flop_no_drop,
                          .jackpot_drop = command.jackpot_drop.value_or(Money{}),
                          .jackpot_min_pot = command.jackpot_min_pot.value_or(Money{}),
                          .notes = command.notes.value_or("")};
  at.record(RakeStructureSaved{structure.id, structure});
  return structure;
}

Outcome<std::optional<RakeId>> chosen_rake(const Reading& at, std::optional<RakeId> given,
                                           std::optional<RakeId> otherwise) {
  if (!given) return otherwise;
  if (given->is_nobody()) return std::nullopt;
  if (!at.rows.find<RakeStructure>(*given)) return not_found("rake_id");
  return given;
}

Outcome<Settings> change_settings(Context& at, const ChangeSettings& command) {
  Settings settings = settings_of(at);
  const auto rake = chosen_rake(at, command.default_rake_id, settings.default_rake_id);
  if (!rake) return not_found("default_rake_id");

  settings.default_rake_id = *rake;
  change(settings.track_money, command.track_money);
  change(settings.auto_call, command.auto_call);
  change(settings.call_minutes, command.call_minutes);
  change(settings.reserve_minutes, command.reserve_minutes);
  change(settings.call_seated_in_turn, command.call_seated_in_turn);
  change(settings.seat_changes_first, command.seat_changes_first);
  change(settings.table_management, command.table_management);
  change(settings.open_at_depth, command.open_at_depth);
  change(settings.short_handed, command.short_handed);
  change(settings.return_minutes, command.return_minutes);
  change(settings.away_minutes, command.away_minutes);
  change(settings.enforce_bars, command.enforce_bars);
  change(settings.time_grace_minutes, command.time_grace_minutes);
  change(settings.cash_threshold, command.cash_threshold);
  change(settings.cycle_seconds, command.cycle_seconds);
  if (settings == settings_of(at)) return settings;

  at.record(SettingsChanged{settings});
  at.carry_on();
  return settings;
}

}  // namespace baize::spread
