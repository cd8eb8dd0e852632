#include "projections/offers/prices.h"

#include <fmt/ranges.h>

#include <algorithm>

#include "events/text.h"
#include "projections/terms/window.h"
#include "schemas/organisation.h"

namespace baize::offers {

std::optional<Money> price_at(const Reading& at, const Item& item, Instant time) {
  if (!item.price || item.bands.empty()) return item.price;
  const std::int64_t minute =
      terms::minute_of_week(time, at.rows.get<organisation::Venue>(at.venue_id).zone);
  const auto band = std::ranges::find_if(item.bands, [&](const PriceBand& each) {
    return terms::Window::of(each).value().contains(minute);
  });
  return band == item.bands.end() ? item.price : band->price;
}

Outcome<Made> make_with(const Item& item, std::span<const Chosen> choices) {
  const auto wrong = [](Cause cause, std::optional<std::int64_t> limit, std::string message) {
    return refuse(Refusal::invalid_request, {.field = "choices", .cause = cause, .limit = limit},
                  std::move(message));
  };
  std::vector<Chosen> wanted;
  for (const Chosen& choice : choices)
    wanted.push_back({folded(choice.group), folded(choice.modifier)});

  Made made;
  for (const ModifierGroup& group : item.groups) {
    std::int64_t count = 0;
    for (const Modifier& modifier : group.modifiers) {
      const auto found =
          std::ranges::find(wanted, Chosen{folded(group.name), folded(modifier.name)});
      if (found == wanted.end()) continue;
      wanted.erase(found);
      made.choices.push_back({group.name, modifier.name});
      made.extra += modifier.price;
      ++count;
    }
    if (count < group.least) {
      return wrong(Cause::too_short, group.least,
                   fmt::format("{} needs at least {} of {}.", item.name, group.least, group.name));
    }
    if (count > group.most) {
      return wrong(Cause::too_long, group.most,
                   fmt::format("{} takes at most {} of {}.", item.name, group.most, group.name));
    }
  }
  if (wanted.empty()) return made;
  return wrong(
      Cause::not_allowed, {},
      fmt::format("{} is given a modifier that it does not have, or has twice.", item.name));
}

std::string name_with(const std::string& name, std::span<const Chosen> choices) {
  std::vector<std::string_view> names;
  for (const Chosen& choice : choices) names.emplace_back(choice.modifier);
  return names.empty() ? name : fmt::format("{} ({})", name, fmt::join(names, ", "));
}

}  // namespace baize::offers
