#pragma once

// How full the open tables have been.

#include "projections/rows.h"
#include "schemas/cash.h"

namespace baize::cash {

/// For a reducer that may have changed how many seats a table has, or has taken.
void meter(Rows& rows, const Stamp& stamp, CashTableId table);

struct SeatTime {
  std::int64_t open_seconds = 0;
  std::int64_t occupied_seconds = 0;
};

/// Of a table or a venue, between the starts of two quarters of an hour, and no later than `now`.
SeatTime seat_time(const RowSource& rows, AnyId holder, Instant from, Instant until, Instant now);

}  // namespace baize::cash
