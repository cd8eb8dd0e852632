#include <fmt/core.h>

#include "tests/bench/history/season.h"
#include "tests/bench/parts/parts.h"

namespace baize::bench {
namespace {

/// The other two hold a whole journal in memory, so this history is a short one.
constexpr std::int64_t events = 100'000;
constexpr std::size_t members = 10'000;

}  // namespace

void measure_ledgers(const Settings& settings, Scorecard& /*score*/) {
  Club club{settings, "ledgers", Club::Time::manual};
  Season{club, members}.play_until(events);
  club.stop_serving();
  club.run({"reconcile", "--strict"});
  const std::string journal = settings.scratch / "books.journal";
  club.run({"export", "journal", "--format", "hledger", "--to", journal});

  fmt::print("Balances from {} events, and from their exported journal\n", club.position());
  fmt::print("  {:<16} {:>8} {:>16} {:>8}\n", "", "seconds", "events a second", "MB");
  const auto time = [&](std::string_view name, Process program) {
    const double took = time_of([&] { program.finish(); }).count();
    fmt::print("  {:<16} {:>8.2f} {:>16.0f} {:>8.0f}\n", name, took,
               static_cast<double>(club.position()) / took, program.peak_memory());
  };
  time("baize rebuild", club.start({"rebuild"}));
  for (const std::string name : {"ledger", "hledger"}) {
    time(name + " balance", {{name, "balance", "--flat", "--file", journal}, settings.scratch});
  }
}

}  // namespace baize::bench
