#pragma once

#include "projections/reading.h"
#include "schemas/organisation.h"
#include "schemas/organisation_api.h"

namespace baize::organisation {

Currency currency_of(const RowSource& rows);
Digest key_check(const Secrets& secrets);
Day business_day(const Venue& venue, Instant at);
Instant start_of(const Venue& venue, Day day);

VenueView view_of(const Venue& venue, Instant now);
Outcome<OrganisationView> show(const Reading& at, const ShowOrganisation& query);

std::optional<std::string> label_venue(const RowSource& rows, const Secrets& secrets, AnyId id);

}  // namespace baize::organisation
