#pragma once

#include "tests/bench/measure.h"

namespace baize::bench {

/// Prints the cost of a bust in a large field beside its cost in a small one, and returns whether
/// it grows by no more than the field's logarithm. Throws unless each field ends with a winner and
/// sound books.
bool measure_busts(const Settings& settings);

}  // namespace baize::bench
