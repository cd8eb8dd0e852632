#include <fmt/ranges.h>

#include <CLI/CLI.hpp>
#include <chrono>
#include <cstdlib>
#include <future>
#include <iostream>
#include <thread>

#include "tests/sim/coverage.h"
#include "tests/sim/golden.h"
#include "tests/sim/rehearsal.h"
#include "tests/sim/simulation.h"

namespace baize::sim {
namespace {

struct Options {
  std::uint64_t first = 1;
  std::int64_t seeds = 0;
  std::int64_t seconds = 0;
  bool trace = false;
  bool keep_going = false;
  bool rehearse = false;
  std::string golden;
};

void print(const Report& report) {
  fmt::print("{} seeds, {} crashes, fingerprint {:016x}\n", report.seeds, report.crashes,
             report.fingerprint);
  for (std::size_t place = 0; place < place_names.size(); ++place)
    fmt::print("{:>9} crashes in {}\n", report.crashes_by_place.at(place), place_names.at(place));
  for (const auto& [what, count] : report.counts) fmt::print("{:>9} {}\n", count, what);
  fmt::print("{:>9} kinds of command accepted, and {} not\n", report.commands.size(),
             commands_left_out(report).size());
}

/// A seed takes seconds. One that never ends has found a fault too, and must be named.
void run_seed(std::uint64_t seed, Report& report, std::ostream* trace) {
  std::jthread watch;
  std::promise<void> running;
  watch = std::jthread([seed, ended = running.get_future()] {
    if (ended.wait_for(std::chrono::minutes(5)) == std::future_status::ready) return;
    std::cout << "seed " << seed << " failed: it never ends\n" << std::flush;
    std::_Exit(1);
  });
  simulate(seed, report, trace);
}

int run_seeds(const Options& options) {
  using Steady = std::chrono::steady_clock;
  const auto until = Steady::now() + std::chrono::seconds(options.seconds);
  Report report;
  int failures = 0;
  for (std::uint64_t seed = options.first;
       report.seeds < std::max<std::int64_t>(options.seeds, 1) || Steady::now() < until; ++seed) {
    try {
      run_seed(seed, report, options.trace ? &std::cout : nullptr);
    } catch (const std::exception& error) {
      std::cout << "seed " << seed << " failed: " << error.what() << '\n' << std::flush;
      ++failures;
      if (!options.keep_going) return 1;
    }
  }
  print(report);
  return failures > 0 ? 1 : 0;
}

int run_rehearsal(const Options& options) {
  Report report;
  Stage stage(Chance(options.first), report, options.trace ? &std::cout : nullptr);
  const auto slips = rehearse(stage);
  fmt::print("{}\nCommands left out: {}\nEvents left out: {}\n", fmt::join(slips, "\n"),
             fmt::join(commands_left_out(report), ", "), fmt::join(events_left_out(report), ", "));
  return slips.empty() ? 0 : 1;
}

}  // namespace
}  // namespace baize::sim

int main(int count, char** words) try {
  baize::sim::Options options;
  CLI::App app("Runs Baize on a machine that fails, and checks what it promised.");
  app.add_option("--seed", options.first, "The first seed");
  app.add_option("--seeds", options.seeds, "How many seeds to run, of ten crashes each");
  app.add_option("--seconds", options.seconds, "Run seeds for this long");
  app.add_flag("--trace", options.trace, "Print every answer and mishap");
  app.add_flag("--keep-going", options.keep_going, "Go on after a seed that fails");
  app.add_flag("--rehearse", options.rehearse, "Go through each play once, with no mishap");
  app.add_option("--golden", options.golden, "Write books with every kind of event to a new folder")
      ->check(CLI::NonexistentPath);
  CLI11_PARSE(app, count, words);
  if (!options.golden.empty()) {
    baize::sim::write_golden(options.golden);
    return 0;
  }
  return options.rehearse ? run_rehearsal(options) : run_seeds(options);
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
