#include <fmt/core.h>

#include <CLI/CLI.hpp>
#include <cstdio>
#include <exception>
#include <string>

#include "tests/bench/commits.h"
#include "tests/bench/measure.h"
#include "tests/bench/rebuilds.h"

int main(int count, char** words) {
  baize::bench::Settings settings;
  std::string only;
  CLI::App app{"Measures Baize against bare Beast and bare RocksDB. Exits 1 on a missed target."};
  app.option_defaults()->always_capture_default();
  app.add_option("part", only, "Only this part")->check(CLI::IsMember({"commits", "rebuilds"}));
  app.add_option("--rounds", settings.rounds, "Turns that each side takes")
      ->check(CLI::Range(1, 25));
  app.add_option("--seconds", settings.seconds, "Length of a round of buy-ins")
      ->check(CLI::Range(0.1, 60.0));
  app.add_option("--connections", settings.connections, "Buy-ins in flight")
      ->check(CLI::Range(1, 512));
  app.add_option("--events", settings.events, "Length of the history to rebuild")
      ->check(CLI::Range(1, 20'000'000));
  // ./dev bench gives these, so the help leaves them out.
  app.add_option("--baize", settings.baize)->required()->group("");
  app.add_option("--bare-server", settings.bare_server)->required()->group("");
  app.add_option("--scratch", settings.scratch)->required()->group("");
  CLI11_PARSE(app, count, words)

  std::setvbuf(stdout, nullptr, _IOLBF, 0);
  try {
    const bool commits_pass = only == "rebuilds" || measure_commits(settings);
    const bool rebuilds_pass = only == "commits" || measure_rebuilds(settings);
    return commits_pass && rebuilds_pass ? 0 : 1;
  } catch (const std::exception& failure) {
    fmt::print(stderr, "bench: {}\n", failure.what());
    return 2;
  }
}
