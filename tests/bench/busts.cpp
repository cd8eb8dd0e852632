#include "tests/bench/busts.h"

#include <fmt/core.h>

#include <cmath>
#include <random>
#include <span>
#include <stdexcept>

#include "tests/bench/batch.h"

namespace baize::bench {
namespace {

constexpr std::size_t small_field = 100;
constexpr std::size_t large_field = 10'000;
/// So many go in a request, so that the sync, which is the same for any field, hides little.
constexpr std::size_t busts_at_once = 33;

using Players = std::span<const std::string>;

std::string start_knockout(Club& club, Players field) {
  std::string path = "/api/v1/tournaments/" +
                     club.create("/api/v1/tournaments",
                                 R"({"name":"Knockout","buy_in":10000,"fee":1000,"bounty":5000,)"
                                 R"("bounty_mode":"progressive","starting_chips":20000})");
  Batch entries;
  for (const std::string& player : field) {
    entries.add("POST", path + "/entries", fmt::format(R"({{"player_id":"{}"}})", player));
  }
  entries.commit(club);
  club.call("POST", path + "/start", "{}");
  return path;
}

/// Players bust in a random order, each to someone who is still in.
std::vector<Batch> busts_of(const std::string& path, Players field, std::mt19937_64& random) {
  std::vector<std::string_view> left(field.begin(), field.end());
  std::ranges::shuffle(left, random);
  std::vector<Batch> batches;
  for (std::size_t busts = 0; left.size() > 1; ++busts) {
    if (busts % busts_at_once == 0) batches.emplace_back();
    const std::string_view victim = left.back();
    left.pop_back();
    batches.back().add("POST", path + "/busts",
                       fmt::format(R"({{"players":[{{"player_id":"{}","hitmen":["{}"]}}]}})",
                                   victim, left[random() % left.size()]));
  }
  return batches;
}

/// Plays the field to its winner so many times, and returns the microseconds that a bust took.
double cost_of_a_bust(Club& club, Players field, std::size_t times, std::mt19937_64& random) {
  Seconds took{};
  for (std::size_t time = 0; time < times; ++time) {
    const std::string path = start_knockout(club, field);
    for (const Batch& batch : busts_of(path, field, random)) {
      took += time_of([&] { batch.commit(club); });
    }
    if (club.call("GET", path + "?limit=0")["status"].get_string().value() != "finished") {
      throw std::runtime_error("a field was played down and has no winner");
    }
  }
  return 1e6 * took.count() / static_cast<double>(times * (field.size() - 1));
}

}  // namespace

bool measure_busts(const Settings& settings) {
  fmt::print("Busts in a progressive knockout, from the first to the winner\n");
  Club club{settings, "knockouts"};
  const auto players = create_many(club, "/api/v1/players", "Runner", large_field);
  std::mt19937_64 random;

  fmt::print("  round  microseconds a bust: of {}  of {}\n", small_field, large_field);
  std::vector<double> growths;
  for (int round = 1; round <= settings.rounds; ++round) {
    const double small = cost_of_a_bust(club, Players{players}.first(small_field),
                                        large_field / small_field, random);
    const double large = cost_of_a_bust(club, players, 1, random);
    fmt::print("  {:>5} {:>28.1f} {:>9.1f}\n", round, small, large);
    growths.push_back(large / small);
  }
  club.stop_serving();
  club.run({"reconcile"});

  const double growth = quantile(growths, 0.5);
  const double allowed = std::log(large_field) / std::log(small_field);
  fmt::print("  {:.2f} times the cost; the limit of {:.0f}, as the logarithm grows, is {}\n\n",
             growth, allowed, growth <= allowed ? "kept" : "EXCEEDED");
  return growth <= allowed;
}

}  // namespace baize::bench
