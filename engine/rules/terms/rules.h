#pragma once

#include <algorithm>

#include "engine/rules/context.h"
#include "projections/terms/window.h"
#include "schemas/terms_api.h"

namespace baize::terms {

Outcome<Settings> change_settings(Context& at, const ChangeSettings& command);

/// Refuses one with both a rate and an amount, or with neither.
Outcome<void> check(const Discount& discount, std::string_view field);
/// Where one with neither stands for none.
Outcome<std::optional<Discount>> or_none(const std::optional<Discount>& given,
                                         const std::optional<Discount>& otherwise,
                                         std::string_view field);

template <class Rule>
Outcome<Window> window_of(const Rule& rule, std::string_view field) {
  const auto window = Window::of(rule);
  if (window) return *window;
  return refuse(Refusal::invalid_request, {.field = std::string(field), .cause = Cause::not_a_time},
                "from and to must be times of day, such as 18:00.");
}

/// Refuses hours that are no times of day, or that overlap.
template <class Band>
Outcome<void> check_bands(const std::vector<Band>& bands) {
  std::vector<Window> windows;
  for (const Band& band : bands) {
    const auto window = window_of(band, "bands");
    if (!window) return refusal_of(window);
    if (std::ranges::any_of(windows, [&](const Window& other) { return other.overlaps(*window); }))
      return refuse(Refusal::bands_overlap);
    windows.push_back(*window);
  }
  return {};
}

}  // namespace baize::terms
