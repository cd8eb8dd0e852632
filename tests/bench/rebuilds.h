#pragma once

#include "tests/bench/measure.h"

namespace baize::bench {

/// Prints the rate of `baize rebuild` beside a bare RocksDB scan's, then the rate of `baize verify`
/// and the size of the books. Returns whether the target is met. Throws if the rebuilt books do
/// not verify or reconcile.
bool measure_rebuilds(const Settings& settings);

}  // namespace baize::bench
