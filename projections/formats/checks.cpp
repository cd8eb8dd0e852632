#include <algorithm>
#include <string>

#include "projections/formats/formats.h"

namespace baize::formats {
namespace {

constexpr std::int64_t most_points = 1'000'000;

std::string item(std::string_view list, std::size_t index) {
  return std::string(list) + "[" + std::to_string(index) + "]";
}

Outcome<void> check(const Step& step, const std::string& field) {
  if (step.is_break) {
    const bool has_blinds = step.small_blind || step.big_blind || step.ante;
    return has_blinds ? invalid(field + ".big_blind", Cause::not_allowed) : Outcome<void>{};
  }
  if (!step.small_blind) return invalid(field + ".small_blind", Cause::missing);
  if (!step.big_blind) return invalid(field + ".big_blind", Cause::missing);
  if (*step.big_blind < *step.small_blind) {
    return invalid(field + ".big_blind", Cause::too_small, step.small_blind);
  }
  return {};
}

Outcome<void> check(const std::optional<Extra>& extra, const std::string& field) {
  if (extra && extra->until_level && extra->until_level < extra->from_level) {
    return invalid(field + ".until_level", Cause::too_small, extra->from_level);
  }
  return {};
}

bool pays_more_each(const Band& band, const Band& other) {
  return band.share.millionths * other.places > other.share.millionths * band.places;
}

}  // namespace

Outcome<void> check(const Blinds& blinds) {
  const auto& steps = blinds.steps;
  for (std::size_t index = 0; index < steps.size(); ++index) {
    const std::string field = item("blinds.steps", index);
    if (steps[index].is_break && (index == 0 || index + 1 == steps.size())) {
      return invalid(field + ".is_break", Cause::not_allowed);
    }
    if (auto sound = check(steps[index], field); !sound) return sound;
  }
  return {};
}

Outcome<void> check(const Chips& chips) {
  const auto& early = chips.early_bonus;
  if (early && !early->first_entries && !early->minutes_before) {
    return invalid("chips.early_bonus.first_entries", Cause::missing);
  }
  return {};
}

Outcome<void> check(const Pricing& pricing) {
  return check(pricing.rebuy, "pricing.rebuy").and_then([&] {
    return check(pricing.addon, "pricing.addon");
  });
}

Outcome<void> check(const Prizes& prizes, std::string_view field) {
  const Details details{.field = std::string(field)};
  std::int64_t smallest_field = 1;
  for (const Bracket& bracket : prizes.brackets) {
    if (bracket.from_entries < smallest_field)
      return refuse(Refusal::payouts_out_of_order, details);
    smallest_field = bracket.from_entries + 1;

    std::int64_t whole = 0;
    for (const Band& band : bracket.bands) whole += band.share.millionths;
    if (whole != Rate::whole) return refuse(Refusal::payouts_do_not_add_up, details);
    if (!std::ranges::is_sorted(bracket.bands, pays_more_each)) {
      return refuse(Refusal::payouts_out_of_order, details);
    }
  }
  return {};
}

Outcome<void> check(const Points& points) {
  const auto is_too_many = [](std::int64_t count) { return count > most_points; };
  if (std::ranges::any_of(points.by_place, is_too_many)) {
    return invalid("points.by_place", Cause::too_large, most_points);
  }
  return {};
}

}  // namespace baize::formats
