#pragma once

#include "tests/bench/measure.h"
#include "tests/bench/scorecard.h"

/// Each part prints what it measures, and scores what has a target. It throws when the books it
/// made are not what was acknowledged. docs/performance.md has the methods.
namespace baize::bench {

void measure_commands(const Settings& settings, Scorecard& score);
void measure_latency(const Settings& settings, Scorecard& score);
void measure_batches(const Settings& settings, Scorecard& score);
void measure_screens(const Settings& settings, Scorecard& score);
void measure_busts(const Settings& settings, Scorecard& score);
void measure_ledgers(const Settings& settings, Scorecard& score);
void measure_feeds(const Settings& settings, Scorecard& score);
void measure_catching_up(const Settings& settings, Scorecard& score);
void measure_lag(const Settings& settings, Scorecard& score);
void measure_growth(const Settings& settings, Scorecard& score);

}  // namespace baize::bench
