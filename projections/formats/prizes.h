#pragma once

#include <span>

#include "projections/reading.h"
#include "schemas/formats_api.h"

namespace baize::formats {

/// What each place is paid, from the winner down. The prizes add up to the pool, none is less than
/// the next, and no more places are paid than there are players. Its cost follows the number of
/// bands, not of places.
std::vector<Rung> ladder_of(const Prizes& prizes, std::int64_t entries, std::int64_t players,
                            Money pool);

/// Of the places from `first` to `last` together.
Money prizes_for(std::span<const Rung> ladder, std::int64_t first, std::int64_t last);

std::int64_t points_for(const Points& points, std::int64_t place, std::int64_t players,
                        std::int64_t knockouts);

Outcome<Ladder> preview_prizes(const Reading& at, const PreviewPrizes& query);

}  // namespace baize::formats
