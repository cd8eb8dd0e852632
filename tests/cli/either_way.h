#pragma once

#include <doctest/doctest.h>

#include "tests/outside_in/house.h"

namespace baize::testing::outside_in {

/// Runs the rest of the test twice: with no server, and through one.
inline void either_way(House& house) {
  SUBCASE("with no server") {}
  SUBCASE("through a server") { house.serve(); }
}

}  // namespace baize::testing::outside_in
