#include "tests/bench/commits.h"

#include <fmt/core.h>

#include <stdexcept>

#include "tests/bench/club.h"
#include "tests/bench/connection.h"
#include "tests/bench/load.h"
#include "tests/bench/process.h"

namespace baize::bench {
namespace {

constexpr double target_share = 0.25;
constexpr Seconds warm_up{0.5};

Target seat_players(Club& club, const std::string& game) {
  Target target{.port = club.port(), .token = club.token(), .path = game + "/buy-ins"};
  for (const char* name : {"Ana", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy"}) {
    target.players.push_back(
        club.create(game + "/players", fmt::format(R"({{"name":"{}"}})", name)));
  }
  return target;
}

void print(int round, std::string_view server, const Tally& tally) {
  fmt::print("  {:>5}  {:<10} {:>10.0f} {:>10.2f} {:>8.2f} {:>12} {:>8}\n", round, server,
             tally.rate(), quantile(tally.milliseconds, 0.5), quantile(tally.milliseconds, 0.99),
             tally.reply_bytes, tally.refused);
}

void check_total(Club& club, const std::string& game, std::int64_t acknowledged) {
  const std::int64_t taken = club.call("GET", game)["chips_taken"];
  if (taken != acknowledged) {
    throw std::runtime_error(
        fmt::format("buy-ins of {} were acknowledged, but the game has {}", acknowledged, taken));
  }
  fmt::print("  The game's total equals the {} acknowledged.\n", acknowledged);
}

}  // namespace

bool measure_commits(const Settings& settings) {
  fmt::print("Durable buy-ins over HTTP: {} connections, rounds of {} s\n", settings.connections,
             settings.seconds);
  Club club{settings, "commits"};
  const std::string game = "/api/sessions/" + club.create("/api/sessions", R"({"name":"Bench"})");
  const Target baize = seat_players(club, game);
  const Tally first = buy_in_under_load(baize, settings.connections, warm_up);
  std::int64_t acknowledged = first.amount;

  Target bare = baize;
  bare.port = free_port();
  Process bare_server{
      {settings.bare_server, std::to_string(bare.port), std::to_string(first.reply_bytes)},
      settings.scratch};
  bare_server.await_port(bare.port);
  buy_in_under_load(bare, settings.connections, warm_up);

  fmt::print("  round  server     per second  median ms   99% ms  reply bytes  not 2xx\n");
  std::vector<double> shares;
  for (int round = 1; round <= settings.rounds; ++round) {
    const Tally baseline = buy_in_under_load(bare, settings.connections, Seconds{settings.seconds});
    print(round, "bare Beast", baseline);
    const Tally ours = buy_in_under_load(baize, settings.connections, Seconds{settings.seconds});
    print(round, "Baize", ours);
    acknowledged += ours.amount;
    shares.push_back(ours.rate() / baseline.rate());
  }
  check_total(club, game, acknowledged);
  club.stop_serving();
  return judge(shares, target_share, "bare Beast");
}

}  // namespace baize::bench
