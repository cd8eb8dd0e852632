#pragma once

// The till's arithmetic as the manual states it, sharing no code with the product.

#include <cstdint>

namespace baize::testing::model {

__extension__ using Wide = __int128;

/// top / bottom to the nearest whole number. Neither may be negative.
inline std::int64_t nearest(Wide top, Wide bottom, bool half_up) {
  const Wide below = top / bottom;
  const Wide twice_the_rest = 2 * (top % bottom);
  const bool up =
      twice_the_rest > bottom || (twice_the_rest == bottom && (half_up || below % 2 == 1));
  return static_cast<std::int64_t>(up ? below + 1 : below);
}

}  // namespace baize::testing::model
