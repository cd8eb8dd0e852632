#pragma once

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

}  // namespace baize::terms
