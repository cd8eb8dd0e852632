#include "projections/rows.h"
#include "schemas/organisation.h"

namespace baize::organisation {

void reduce(Rows& rows, const Stamp&, const Founded& event) {
  rows.put(Organisation{event.name,
                        event.currency,
                        event.exponent,
                        event.origin,
                        event.manual_clock,
                        {},
                        event.key_check});
}

void reduce(Rows& rows, const Stamp&, const VenueOpened& event) {
  rows.put(Venue{event.venue_id, event.name, event.code, event.zone, event.day_starts_at});
  rows.edit<Organisation>().venue_ids.push_back(event.venue_id);
}

void reduce(Rows& rows, const Stamp&, const VenueChanged& event) {
  auto& venue = rows.edit<Venue>(event.venue_id);
  venue.name = event.name;
  venue.zone = event.zone;
  venue.day_starts_at = event.day_starts_at;
}

void reduce(Rows& rows, const Stamp&, const VenueRecoded& event) {
  rows.edit<Venue>(event.venue_id).code = event.code;
}

void reduce(Rows& rows, const Stamp&, const Forked& event) {
  auto& organisation = rows.edit<Organisation>();
  organisation.origin = event.origin;
  organisation.series = event.series;
}

}  // namespace baize::organisation
