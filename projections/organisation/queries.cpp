#include "projections/organisation/organisation.h"

namespace baize::organisation {

Currency currency_of(const RowSource& rows) {
  const auto& organisation = rows.get<Organisation>();
  return {organisation.currency, static_cast<int>(organisation.exponent)};
}

Digest key_check(const Secrets& secrets) { return secrets.digest("organisation.keys", ""); }

Day business_day(const Venue& venue, Instant at) {
  return baize::business_day(at, venue.zone, minutes(venue.day_starts_at));
}

Instant start_of(const Venue& venue, Day day) {
  return baize::start_of(day, venue.zone, minutes(venue.day_starts_at));
}

VenueView view_of(const Venue& venue, Instant now) {
  return {.id = venue.id,
          .name = venue.name,
          .code = venue.code,
          .zone = venue.zone,
          .day_starts_at = time_of_day_text(minutes(venue.day_starts_at)),
          .today = business_day(venue, now)};
}

Outcome<OrganisationView> show(const Reading& at, const ShowOrganisation&) {
  const auto& organisation = at.rows.get<Organisation>();
  OrganisationView view{.name = organisation.name,
                        .currency = organisation.currency,
                        .exponent = organisation.exponent,
                        .manual_clock = organisation.manual_clock};
  for (const VenueId id : organisation.venue_ids) {
    view.venues.push_back(view_of(at.rows.get<Venue>(id), at.now));
  }
  return view;
}

std::optional<std::string> label_venue(const RowSource& rows, const Secrets&, AnyId id) {
  const auto* venue = rows.find<Venue>(id_cast<VenueId>(id));
  return venue ? std::optional(venue->name) : std::nullopt;
}

}  // namespace baize::organisation
