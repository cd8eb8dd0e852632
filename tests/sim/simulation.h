#pragma once

#include <iosfwd>

#include "tests/sim/report.h"

namespace baize::sim {

/// Runs new books through ten crashes and the lesser mishaps between them, and adds to the report.
/// The same seed gives the same run. Throws when a promise is broken.
void simulate(std::uint64_t seed, Report& report, std::ostream* trace = nullptr);

}  // namespace baize::sim
