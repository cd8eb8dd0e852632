#include "tests/bench/rebuilds.h"

#include <fmt/core.h>

#include "tests/bench/bare_store.h"
#include "tests/bench/club.h"
#include "tests/bench/history.h"

namespace baize::bench {
namespace {

constexpr double target_share = 0.10;

double bytes_under(const std::filesystem::path& folder) {
  std::uintmax_t bytes = 0;
  for (const auto& entry : std::filesystem::recursive_directory_iterator{folder}) {
    if (entry.is_regular_file()) bytes += entry.file_size();
  }
  return static_cast<double>(bytes);
}

}  // namespace

bool measure_rebuilds(const Settings& settings) {
  fmt::print("Rebuild of every row from the log\n");
  Club club{settings, "history"};
  std::int64_t games = 0;
  const Seconds playing = time_of([&] { games = play_history(club, settings.events); });
  club.stop_serving();
  const auto events = static_cast<double>(club.position());
  fmt::print("  {} events in {} games, recorded in {:.1f} s\n", club.position(), games,
             playing.count());
  const BareStore bare{settings.scratch / "bare", club.position()};
  fmt::print("  As many bare records, of {} bytes\n", bare.record_bytes());

  const auto report = [&](std::string_view round, std::string_view work, Seconds took) {
    fmt::print("  {:>5}  {:<15} {:>8.2f} {:>11.0f}\n", round, work, took.count(),
               events / took.count());
    return took;
  };
  fmt::print("  round  work             seconds  per second\n");
  std::vector<double> shares;
  for (int number = 1; number <= settings.rounds; ++number) {
    const std::string round = std::to_string(number);
    const Seconds scan = report(round, "bare scan", time_of([&] { bare.scan(); }));
    const Seconds rebuild = report(round, "baize rebuild", time_of([&] { club.run({"rebuild"}); }));
    shares.push_back(scan / rebuild);
  }
  report("", "baize verify", time_of([&] { club.run({"verify"}); }));
  report("", "baize reconcile", time_of([&] { club.run({"reconcile"}); }));

  fmt::print("  Bytes on disk per event: {:.0f} in log/, {:.0f} in views/, {:.0f} in all\n",
             bytes_under(club.data() / "log") / events, bytes_under(club.data() / "views") / events,
             bytes_under(club.data()) / events);
  return judge(shares, target_share, "a bare scan");
}

}  // namespace baize::bench
