#include <fmt/core.h>

#include "tests/bench/baselines/bare_store.h"
#include "tests/bench/drive/batch.h"
#include "tests/bench/drive/cage.h"
#include "tests/bench/parts/parts.h"

namespace baize::bench {
namespace {

Samples synced_writes(BareStore& bare, Seconds duration) {
  Samples took;
  for (const auto start = Clock::now(); Clock::now() - start < duration;) {
    took.push_back(milliseconds(bare.append(1)));
  }
  return took;
}

void print(std::string_view what, const Samples& took) {
  fmt::print("  {:<28} {:>8.3f} {:>8.3f} {:>8.3f} {:>8.3f}\n", what, median(took),
             quantile(took, 0.99), quantile(took, 0.999), quantile(took, 1));
}

}  // namespace

void measure_latency(const Settings& settings, Scorecard& score) {
  fmt::print("Milliseconds to a durable answer\n");
  const Seconds turn{settings.seconds};
  Club club{settings, "latency"};
  Cage cage{club, create_many(club, "/api/v1/players", "Player", 1000)};
  BareStore bare{settings.scratch / "bare"};

  fmt::print("  {:<28} {:>8} {:>8} {:>8} {:>8}\n", "", "median", "99%", "99.9%", "longest");
  Samples ratios;
  for (int round = 1; round <= settings.rounds; ++round) {
    const Samples floor = synced_writes(bare, turn);
    const Samples ours = cage.sell({.connections = 1, .duration = turn}).milliseconds;
    print("a bare synced write", floor);
    print("Baize, one at a time", ours);
    ratios.push_back(median(ours) / median(floor));
  }
  const Pace steady{settings.connections, 2 * settings.rounds * turn, settings.offered_rate};
  print(fmt::format("Baize, offered {} a second", *steady.rate), cage.sell(steady).milliseconds);
  cage.check_cash();
  score.at_most(2, "times", "one client's median wait, to a bare synced write", median(ratios));
}

}  // namespace baize::bench
