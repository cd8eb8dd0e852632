#pragma once

#include "engine/rules/context.h"
#include "schemas/organisation.h"
#include "schemas/organisation_api.h"

namespace baize::organisation {

/// What found() would refuse, to be asked before there is a store to refuse it in.
Outcome<void> check(const Found& command);
/// The business day of the venue that is about to be founded.
Day founding_day(const Found& command, Instant now);

Outcome<VenueView> found(Context& at, const Found& command);
Outcome<VenueView> open_venue(Context& at, const OpenVenue& command);
Outcome<VenueView> recode_venue(Context& at, const RecodeVenue& command);
Outcome<VenueView> change_venue(Context& at, const ChangeVenue& command);

// forking.cpp: for a restore or a salvage, and no route.
Outcome<Forked> fork(Context& at, const Fork& command);

}  // namespace baize::organisation
