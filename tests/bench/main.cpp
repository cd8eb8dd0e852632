#include <fmt/core.h>

#include <CLI/CLI.hpp>
#include <cstdio>
#include <exception>
#include <map>
#include <string>

#include "tests/bench/busts.h"
#include "tests/bench/commits.h"
#include "tests/bench/measure.h"
#include "tests/bench/rebuilds.h"

int main(int count, char** words) {
  using namespace baize::bench;
  const std::map<std::string, bool (*)(const Settings&)> parts{
      {"busts", measure_busts}, {"commits", measure_commits}, {"rebuilds", measure_rebuilds}};
  Settings settings;
  std::string only;
  CLI::App app{"Measures commits, rebuilds and tournament busts. Exits 1 on a missed target."};
  app.option_defaults()->always_capture_default();
  app.add_option("part", only, "Only this part")->check(CLI::IsMember(parts));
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
    bool all_met = true;
    for (const auto& [name, measure] : parts) {
      if (only.empty() || only == name) all_met &= measure(settings);
    }
    return all_met ? 0 : 1;
  } catch (const std::exception& failure) {
    fmt::print(stderr, "bench: {}\n", failure.what());
    return 2;
  }
}
