#pragma once

// What these books tell their Core of themselves.

#include "projections/reading.h"
#include "schemas/sync.h"

namespace baize::chain {

/// All but what the log and the running link know. It offers the first changes after a position.
sync::Call call_of(const Reading& at, std::optional<Position> offered);

/// As these books have them, with all their text opened.
sync::Person person_of(const Reading& at, PlayerId id);

/// How a venue is set up, for another to be cloned from.
sync::Pattern pattern_of(const RowSource& rows, VenueId venue);

}  // namespace baize::chain
