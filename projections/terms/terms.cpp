#include "projections/terms/terms.h"

#include "schemas/organisation.h"

namespace baize::terms {

Settings settings_of(const Reading& at) {
  const auto* saved = at.rows.find<Settings>(at.venue_id);
  return saved ? *saved : Settings{at.venue_id};
}

Outcome<Settings> show_settings(const Reading& at, const ShowSettings&) {
  Settings settings = settings_of(at);
  settings.day_starts_at =
      time_of_day_text(minutes(at.rows.get<organisation::Venue>(at.venue_id).day_starts_at));
  return settings;
}

Money discount_on(Money amount, const Discount& discount, Rounding rounding) {
  if (discount.rate) return at_rate(amount, *discount.rate, rounding);
  return std::min(amount, discount.amount.value_or(Money{}));
}

void reduce(Rows& rows, const Stamp&, const SettingsChanged& event) { rows.put(event.settings); }

}  // namespace baize::terms
