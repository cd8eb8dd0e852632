#pragma once

// What the three imports share: telling what a record would do, and reporting it.

#include <algorithm>
#include <optional>
#include <vector>

#include "events/outcome.h"
#include "schemas/moving_in_api.h"

namespace baize::moving_in {

/// Brings a field up to what the file gives, and raises the record's effect to suit.
/// True when the field changed.
template <class Field>
bool take_in(std::optional<Field>& field, const std::optional<Field>& given, Effect& effect) {
  if (!given || field == given) return false;
  effect = std::min(effect, field ? Effect::replaced : Effect::extended);
  field = given;
  return true;
}

/// Refuses, with the first lines at fault, when records would be replaced without leave.
template <class Plan>
Outcome<void> check_replacing(const std::vector<Plan>& plans, bool may_replace) {
  constexpr std::size_t most_named = 20;
  std::vector<std::int64_t> lines;
  for (const Plan& plan : plans) {
    if (plan.effect == Effect::replaced && lines.size() < most_named) lines.push_back(plan.line());
  }
  if (may_replace || lines.empty()) return {};
  return refuse(Refusal::import_conflict, {.lines = std::move(lines)});
}

template <class Plan>
Tally tally_of(const std::vector<Plan>& plans) {
  const auto count = [&](Effect effect) {
    return std::ranges::count(plans, effect, &Plan::effect);
  };
  return {count(Effect::added), count(Effect::extended), count(Effect::replaced),
          count(Effect::unchanged), count(Effect::erased)};
}

template <class Plan>
std::vector<const Plan*> worth_showing(const std::vector<Plan>& plans) {
  constexpr std::int64_t most_shown = 10;
  std::vector<const Plan*> shown;
  for (const Plan& plan : plans) {
    if (plan.effect != Effect::erased) shown.push_back(&plan);
  }
  std::ranges::stable_sort(shown, {}, &Plan::effect);
  if (std::ssize(shown) > most_shown) shown.resize(most_shown);
  return shown;
}

/// Passes on another rule's refusal, with the line that met it.
inline Refusing at_line(std::int64_t line, Refused refusal) {
  refusal.details.line = line;
  return Refusing{std::move(refusal)};
}

}  // namespace baize::moving_in
