#include <fmt/core.h>

#include <array>
#include <thread>

#include "tests/bench/drive/core.h"
#include "tests/bench/drive/postgres.h"
#include "tests/bench/history/season.h"
#include "tests/bench/parts/parts.h"

namespace baize::bench {
namespace {

constexpr std::int64_t backlog = 300'000;
constexpr std::size_t crowd = 5000;

constexpr std::array tables{"baize_core.events", "baize.journal", "baize.daily_totals",
                            "baize.sessions",    "baize.rake",    "baize.invoices",
                            "baize.tenders",     "baize.closes",  "baize.close_totals"};

/// Into empty tables with the same indexes, from files that are ready, in one transaction.
Seconds copy_the_same_rows(const Settings& settings, Postgres& postgres,
                           const std::string& database) {
  std::vector<std::string> preparing;
  std::vector<std::string> copying{"BEGIN"};
  for (const std::string table : tables) {
    const std::string name = table.substr(table.find('.') + 1);
    const std::string file = settings.scratch / (name + ".copy");
    preparing.push_back(fmt::format(R"(\copy {} TO '{}' (FORMAT binary))", table, file));
    preparing.push_back(
        fmt::format("CREATE TABLE public.{} (LIKE {} INCLUDING INDEXES)", name, table));
    copying.push_back(fmt::format(R"(\copy public.{} FROM '{}' (FORMAT binary))", name, file));
  }
  preparing.emplace_back("CHECKPOINT");
  copying.emplace_back("COMMIT");
  postgres.ask(preparing, database);
  return time_of([&] { postgres.ask(copying, database); });
}

void check_journal(Club& club, Postgres& postgres, const std::string& database) {
  std::int64_t debits = 0;
  for (std::string after;;) {
    const Data page = club.call("GET", "/api/v1/journal/balances?limit=10000" + after);
    const simdjson::dom::array accounts = page["accounts"];
    for (const Data account : accounts) debits += std::max<std::int64_t>(account["balance"], 0);
    if (page["next"].is_null()) break;
    after = "&after=" + text_of(page["next"]);
  }
  const std::string found =
      postgres.ask({"SELECT sum(greatest(balance, 0)) FROM (SELECT sum(amount) AS balance "
                    "FROM baize.journal GROUP BY account, currency) accounts"},
                   database);
  const std::string alarms = postgres.ask({"SELECT count(*) FROM baize_core.alarms"}, database);
  if (std::stoll(found) != debits || std::stoi(alarms) != 0)
    throw std::runtime_error(fmt::format("Core has debits of {} and alarms: {}. The venue has {}",
                                         found, alarms, debits));
}

}  // namespace

void measure_catching_up(const Settings& settings, Scorecard& score) {
  Club club{settings, "catching-up", Club::Time::manual};
  Season{club, crowd}.play_until(backlog);
  Postgres postgres{settings, "catching-up-postgres"};

  fmt::print("A venue's first {} events into Core, in events a second\n", club.position());
  fmt::print("  round      Baize  bare COPY  bytes each  worker MB\n");
  Samples shares;
  for (int round = 1; round <= settings.rounds; ++round) {
    const std::string database = fmt::format("round_{}", round);
    postgres.ask({"CREATE DATABASE " + database, "CHECKPOINT"});
    Core core{settings, postgres.url(database)};
    core.take_on(club);
    const std::int64_t last = club.position();
    const Seconds ours = time_of([&] {
      while (core.positions()["HQ"] < last)
        std::this_thread::sleep_for(std::chrono::milliseconds{50});
    });
    check_journal(club, postgres, database);
    const double memory = core.worker().peak_memory();
    core.worker().stop();

    const auto events = static_cast<double>(last);
    const double bytes =
        std::stod(postgres.ask({"SELECT pg_database_size(current_database())"}, database));
    const Seconds bare = copy_the_same_rows(settings, postgres, database);
    fmt::print("  {:>5} {:>10.0f} {:>10.0f} {:>11.0f} {:>10.0f}\n", round, events / ours.count(),
               events / bare.count(), bytes / events, memory);
    shares.push_back(100 * bare / ours);
  }
  postgres.server().stop();
  score.at_least(25, "%", "events caught up a second, of a bare COPY's", median(shares));
}

}  // namespace baize::bench
