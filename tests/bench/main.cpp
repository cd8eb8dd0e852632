#include <fmt/core.h>

#include <CLI/CLI.hpp>
#include <cstdio>
#include <exception>
#include <string>
#include <utility>
#include <vector>

#include "tests/bench/parts/parts.h"

int main(int count, char** words) {
  using namespace baize::bench;
  const std::vector<std::pair<std::string, void (*)(const Settings&, Scorecard&)>> parts{
      {"commands", measure_commands}, {"latency", measure_latency},
      {"batches", measure_batches},   {"screens", measure_screens},
      {"busts", measure_busts},       {"ledgers", measure_ledgers},
      {"feeds", measure_feeds},       {"catch-up", measure_catching_up},
      {"lag", measure_lag},           {"growth", measure_growth}};
  Settings settings;
  std::vector<std::string> chosen;
  CLI::App app{"Measures Baize beside its baselines. Exits 1 on a missed target."};
  app.option_defaults()->always_capture_default();
  app.add_option("parts", chosen, "Only these")->check(CLI::IsMember(parts))->default_str("");
  app.add_option("--rounds", settings.rounds, "Turns that each side takes")
      ->check(CLI::Range(1, 25));
  app.add_option("--seconds", settings.seconds, "Length of a turn")->check(CLI::Range(1.0, 60.0));
  app.add_option("--connections", settings.connections, "Commands in flight")
      ->check(CLI::Range(1, 512));
  app.add_option("--rate", settings.offered_rate, "Commands a second, for latency at a fixed rate")
      ->check(CLI::Range(1, 1'000'000));
  app.add_option("--screens", settings.screens, "WebSockets to keep up to date")
      ->check(CLI::Range(1, 2048));
  app.add_option("--events", settings.events, "Length that the history grows to")
      ->check(CLI::Range(100'000, 100'000'000));
  app.add_option("--players", settings.players, "Players in that history")
      ->check(CLI::Range(5000, 1'000'000));
  app.add_option("--hands", settings.hands, "Hands in the feed's file")
      ->check(CLI::Range(1000, 10'000'000));
  app.add_option("--venues", settings.venues, "Venues that trade at once on one Core")
      ->check(CLI::Range(1, 500));
  // ./dev bench gives these, so the help leaves them out.
  app.add_option("--baize", settings.baize)->required()->group("");
  app.add_option("--bare-server", settings.bare_server)->required()->group("");
  app.add_option("--postgres", settings.postgres)->required()->group("");
  app.add_option("--scratch", settings.scratch)->required()->group("");
  CLI11_PARSE(app, count, words)

  std::setvbuf(stdout, nullptr, _IOLBF, 0);
  try {
    Scorecard score;
    for (const auto& [name, measure] : parts) {
      if (!chosen.empty() && std::ranges::count(chosen, name) == 0) continue;
      measure(settings, score);
      fmt::print("\n");
    }
    score.print();
    return score.all_met() ? 0 : 1;
  } catch (const std::exception& failure) {
    fmt::print(stderr, "bench: {}\n", failure.what());
    return 2;
  }
}
