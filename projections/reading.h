#pragma once

#include "events/outcome.h"
#include "events/secrets.h"
#include "projections/rows.h"

namespace baize {

class Memo;

/// All that a query may know: the rows at one moment, now or past, and who is asking from where.
struct Reading {
  const RowSource& rows;
  const Secrets& secrets;
  Memo& memo;
  Instant now;
  VenueId venue_id;
};

}  // namespace baize
