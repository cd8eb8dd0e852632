#pragma once

#include "tests/bench/measure.h"

namespace baize::bench {

/// Prints durable buy-ins per second beside a bare Beast server's replies per second, and returns
/// whether the target is met. Throws if the books do not hold exactly what was acknowledged.
bool measure_commits(const Settings& settings);

}  // namespace baize::bench
