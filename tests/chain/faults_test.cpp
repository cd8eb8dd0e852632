#include <doctest/doctest.h>

#include <csignal>
#include <random>
#include <shared_mutex>

#include "tests/chain/chain.h"

namespace baize::testing::outside_in {
namespace {

/// Tills at every venue, selling to the same few players from their wallets and topping them up.
class Trade {
 public:
  explicit Trade(Chain& chain) : chain_(chain) {
    for (const Venue& venue : chain.venues)
      players_.push_back(venue.add_player("Of " + venue.code, 3000));
    for (const Venue& venue : chain.venues) {
      for (const std::string& player : players_) venue.wait_to_know(player);
      tills_.emplace_back([this, &venue, seed = tills_.size()](const std::stop_token& stop) {
        for (std::mt19937 random(seed); !stop.stop_requested(); usleep(10'000))
          serve(venue, random);
      });
    }
  }

  /// Lets the tills make some sales, and then some from other venues' wallets if `roaming`.
  void go_on(bool roaming = true) {
    const int sales = sales_ + 20;
    const int away = away_ + (roaming ? 5 : 0);
    eventually("the tills sell", [&] { return sales_ >= sales && away_ >= away; });
  }

  /// No till uses the venue meanwhile.
  void restart(Venue& venue) {
    venue.signal(SIGKILL);
    const std::scoped_lock lock(reopening_);
    venue.wait();
    venue.open();
  }

  void stop_and_check() {
    tills_.clear();
    for (const Venue& venue : chain_.venues) {
      eventually(venue.code + " has nothing on its way", [&] { return is_at_rest(venue); });
    }
    for (const Venue& venue : chain_.venues) {
      chain_.check_totals(venue);
      CHECK(venue.run({"reconcile"}).status == 0);
    }
    const auto sql = [&](const std::string& query) { return chain_.postgres.ask(query); };
    CHECK(sql("SELECT count(*), sum(amount) FROM baize.journal WHERE ledger = "
              "'chain:late_captures'") == "0 -");
    CHECK(sql("SELECT sum(amount) FROM baize.journal WHERE ledger = 'chain:venues'") == "0");
    CHECK(sql("SELECT sum(amount) FROM baize.journal WHERE ledger = 'wallet:held'") == "0");
    // A wallet is a liability, so one that was ever overdrawn had a debit balance after some event.
    CHECK(sql(R"(SELECT count(*) FROM (
                   SELECT sum(amount) OVER (PARTITION BY store_id, account ORDER BY position) AS balance
                   FROM baize.journal WHERE ledger = 'wallet:base') running WHERE balance > 0)") ==
          "0");
    CHECK(sql("SELECT sum(amount) FROM baize.journal WHERE ledger IN ('wallet:base', "
              "'till:drawers', 'invoice:sales')") == "0");
    CHECK(sql("SELECT count(*) FROM baize_core.events GROUP BY store_id HAVING count(*) <> "
              "max(position)") == "");
    CHECK(short_ > 0);
    CHECK(chain_.alarms() == "");
  }

 private:
  void serve(const Venue& venue, std::mt19937& random) try {
    const std::shared_lock lock(reopening_);
    const std::string& player = players_[random() % players_.size()];
    if (random() % 4 == 0) return venue.top_up(player, 700);
    const Reply reply = venue.sell(player, static_cast<std::int64_t>(100 + (random() % 400)));
    if (contains(reply.body, "insufficient_funds")) ++short_;
    ++sales_;
    if (reply.status == 200 && !venue.wallet(player)["home"].is_null()) ++away_;
  } catch (const std::runtime_error&) {
    return;  // The venue is being killed.
  }

  [[nodiscard]] bool is_at_rest(const Venue& venue) const {
    const Json between = venue.owner.get("/api/v1/roaming").data();
    return between["holds"].size() == 0 &&
           std::ranges::all_of(players_,
                               [&](const std::string& player) {
                                 const Json wallet = venue.wallet(player);
                                 return wallet["home"].is_null() || wallet["base"] == 0;
                               }) &&
           std::ranges::all_of(venue.owner.get("/api/v1/roaming").data()["debts"].items(),
                               [](const Json& debt) { return debt["unacknowledged"] == 0; });
  }

  Chain& chain_;
  Words players_;
  std::shared_mutex reopening_;
  std::atomic<int> sales_ = 0;
  std::atomic<int> away_ = 0;
  std::atomic<int> short_ = 0;
  std::list<std::jthread> tills_;
};

void wait_for_progress(const Chain& chain) {
  const std::string query = "SELECT count(*) FROM baize_core.events";
  const std::string before = chain.postgres.ask(query);
  eventually("Core takes more in", [&] { return chain.postgres.ask(query) != before; });
}

}  // namespace

TEST_CASE(
    "through kills of everything, a lost stream and cut lines, Core ends with every cent and no "
    "wallet is overdrawn") {
  Chain chain;
  chain.workers.emplace_back(chain.broker.url(), chain.postgres.url());
  for (const char* code : {"LIS", "OPO", "FAO"}) chain.add(code);
  Venue& lisbon = chain.venues.front();
  Venue& faro = chain.venues.back();
  Trade trade(chain);
  trade.go_on();

  for (Venue& venue : chain.venues) {
    trade.restart(venue);
    trade.go_on();
  }

  chain.workers.pop_front();
  wait_for_progress(chain);
  chain.workers.emplace_back(chain.broker.url(), chain.postgres.url());

  chain.broker.kill();
  trade.go_on(false);
  chain.broker.start();
  wait_for_progress(chain);
  trade.go_on();

  chain.postgres.kill();
  trade.go_on();
  eventually("Core says that its database is down",
             [&] { return chain.workers.front().stranger.get("/api/health").status == 503; });
  chain.postgres.start();
  wait_for_progress(chain);

  chain.broker.delete_stream("BAIZE");
  trade.go_on();
  wait_for_progress(chain);

  lisbon.line->set(Tap::State::cut);
  trade.go_on();
  faro.line->set(Tap::State::stalled);
  lisbon.line->set(Tap::State::open);
  trade.go_on();
  faro.line->set(Tap::State::open);
  trade.go_on();
  trade.stop_and_check();
}

TEST_CASE("a chain on three NATS servers goes on when one is lost") {
  const std::array ports{free_port(), free_port(), free_port()};
  const std::string routes = fmt::format(
      "nats://127.0.0.1:{},nats://127.0.0.1:{},nats://127.0.0.1:{}", ports[0], ports[1], ports[2]);
  std::list<Broker> cluster;
  std::string urls;
  for (const std::uint16_t port : ports) {
    cluster.emplace_back(Words{"--user", "baize", "--pass", "sesame", "--name",
                               std::to_string(port), "--cluster_name", "three", "--cluster",
                               fmt::format("nats://127.0.0.1:{}", port), "--routes", routes});
    urls += (urls.empty() ? "" : ",") + cluster.back().url();
  }
  Chain chain;
  chain.workers.clear();
  chain.workers.emplace_back(urls, chain.postgres.url());
  for (const char* code : {"LIS", "OPO"}) {
    Venue& venue = chain.prepare(code);
    venue.nats = urls;
    venue.open();
  }
  Trade trade(chain);
  eventually("the stream is on all three", [&] { return cluster.back().copies_of("BAIZE") == 3; });
  wait_for_progress(chain);

  const std::string leader = cluster.back().leader_of("BAIZE");
  std::next(cluster.begin(), std::ranges::find(ports, std::stoi(leader)) - ports.begin())->kill();
  trade.go_on();
  wait_for_progress(chain);
  trade.stop_and_check();
}

}  // namespace baize::testing::outside_in
