#pragma once

#include "projections/rows.h"
#include "schemas/players.h"

namespace baize::tournament {

/// Whether they have a seat in a tournament that is running, in any venue.
bool is_playing(const RowSource& rows, PlayerId player);

}  // namespace baize::tournament
