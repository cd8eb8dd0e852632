#include <fmt/core.h>

#include <cmath>

#include "tests/bench/history/knockout.h"
#include "tests/bench/parts/parts.h"

namespace baize::bench {
namespace {

constexpr std::size_t small_field = 100;
constexpr std::size_t large_field = 10'000;
/// So many go in a request, so that the sync, which is the same for any field, hides little.
constexpr std::size_t busts_at_once = 33;

/// Plays fields of this size to their winners, and returns the microseconds that a bust took.
double cost_of_a_bust(Club& club, Crowd& crowd, std::size_t field) {
  const std::size_t times = large_field / field;
  Seconds took{};
  for (std::size_t time = 0; time < times; ++time) {
    std::vector<std::string> players = crowd.players();
    players.resize(field);
    Knockout knockout{club, std::move(players)};
    for (; !knockout.has_winner(); took += club.last_wait()) knockout.bust(busts_at_once, crowd);
    knockout.pay_out();
  }
  return 1e6 * took.count() / static_cast<double>(times * (field - 1));
}

}  // namespace

void measure_busts(const Settings& settings, Scorecard& score) {
  fmt::print("Busts in a progressive knockout, from the first to the winner\n");
  Club club{settings, "knockouts"};
  Crowd crowd{create_many(club, "/api/v1/players", "Runner", large_field)};

  fmt::print("  round  microseconds a bust: of {}  of {}\n", small_field, large_field);
  Samples growths;
  for (int round = 1; round <= settings.rounds; ++round) {
    const double small = cost_of_a_bust(club, crowd, small_field);
    const double large = cost_of_a_bust(club, crowd, large_field);
    fmt::print("  {:>5} {:>28.1f} {:>9.1f}\n", round, small, large);
    growths.push_back(large / small);
  }
  club.stop_serving();
  club.run({"reconcile"});
  score.at_most(std::log10(large_field) / std::log10(small_field), "times",
                "a bust in a field of 10,000, to one in a field of 100", median(growths));
}

}  // namespace baize::bench
