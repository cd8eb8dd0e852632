#include <fmt/core.h>

#include "tests/bench/baselines/postgres_ledger.h"
#include "tests/bench/baselines/sqlite_ledger.h"
#include "tests/bench/drive/batch.h"
#include "tests/bench/drive/cage.h"
#include "tests/bench/parts/parts.h"

namespace baize::bench {
namespace {

constexpr std::size_t players = 1000;
constexpr Seconds warm_up{1};

int best_client_count(PostgresLedger& postgres) {
  std::pair best{0.0, 0};
  for (const int clients : {1, 2, 4, 8, 16, 32, 64}) {
    best = std::max(best, {postgres.transfer(clients, warm_up), clients});
  }
  return best.second;
}

}  // namespace

void measure_commands(const Settings& settings, Scorecard& score) {
  fmt::print("Durable buy-ins at one cage, over {} connections\n", settings.connections);
  const Pace warming{settings.connections, warm_up};
  const Pace pace{settings.connections, Seconds{settings.seconds}};
  Club club{settings, "commands"};
  Cage cage{club, create_many(club, "/api/v1/players", "Player", players)};
  const std::size_t reply_bytes = cage.sell(warming).reply_bytes;

  Target bare = cage.target();
  bare.port = free_port();
  Process bare_server{
      {settings.bare_server, std::to_string(bare.port), std::to_string(reply_bytes)},
      settings.scratch};
  bare_server.await_port(bare.port);
  buy_in_under_load(bare, warming);
  SqliteLedger sqlite{settings.scratch / "ledger.sqlite", players};
  PostgresLedger postgres{settings, players};
  const int clients = best_client_count(postgres);

  fmt::print("  round  a second: Baize  bare Beast  PostgreSQL  SQLite   median ms  99% ms\n");
  Samples to_beast;
  Samples to_postgres;
  for (int round = 1; round <= settings.rounds; ++round) {
    const double beast_rate = buy_in_under_load(bare, pace).rate();
    const Tally ours = cage.sell(pace);
    const double postgres_rate = postgres.transfer(clients, pace.duration);
    const double sqlite_rate = sqlite.transfer(pace.duration);
    fmt::print("  {:>5} {:>16.0f} {:>11.0f} {:>11.0f} {:>7.0f} {:>11.2f} {:>7.2f}\n", round,
               ours.rate(), beast_rate, postgres_rate, sqlite_rate, median(ours.milliseconds),
               quantile(ours.milliseconds, 0.99));
    to_beast.push_back(100 * ours.rate() / beast_rate);
    to_postgres.push_back(ours.rate() / postgres_rate);
  }
  cage.check_cash();
  club.stop_serving();
  fmt::print("  PostgreSQL did best with {} clients, and keeps a transfer in {:.0f} bytes.\n",
             clients, postgres.check_and_stop());

  score.at_least(50, "%", "commands a second, of bare Beast's", median(to_beast));
  score.at_least(15, "times", "commands a second, to PostgreSQL's", median(to_postgres));
  score.at_most(250, "bytes", "the whole data directory, for each buy-in",
                club.bytes_on_disk() / static_cast<double>(club.position()));
}

}  // namespace baize::bench
