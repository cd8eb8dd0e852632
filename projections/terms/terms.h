#pragma once

#include "projections/reading.h"
#include "schemas/terms_api.h"

namespace baize::terms {

Settings settings_of(const Reading& at);
Outcome<Settings> show_settings(const Reading& at, const ShowSettings& query);

/// Of the settings, or of a bill that has copied them.
template <class Terms>
Rounding rounding_of(const Terms& terms) {
  return terms.round_half_up ? Rounding::half_up : Rounding::half_even;
}

inline Money at_rate(Money amount, Rate rate, Rounding rounding) {
  return scale(amount, rate.millionths, Rate::whole, rounding);
}

inline Money to_step(Money amount, Money step, Rounding rounding) {
  return scale(scale(amount, 1, step.minor(), rounding), step.minor(), 1, rounding);
}

/// Never more than the amount.
Money discount_on(Money amount, const Discount& discount, Rounding rounding);

inline bool is_money(Method method) { return method <= Method::bank_transfer; }

}  // namespace baize::terms
