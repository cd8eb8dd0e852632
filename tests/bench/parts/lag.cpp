#include <fmt/core.h>

#include <deque>
#include <future>
#include <list>
#include <mutex>
#include <thread>

#include "tests/bench/drive/core.h"
#include "tests/bench/drive/postgres.h"
#include "tests/bench/parts/parts.h"

namespace baize::bench {
namespace {

using namespace std::chrono_literals;

/// For each venue. It is a very busy one's evening.
constexpr int sales_a_second = 2;
constexpr auto trading = 20s;
constexpr auto idling = 5s;

struct Sale {
  std::int64_t position;
  Clock::time_point answered;
};

struct Branch {
  Branch(const Settings& settings, int number)
      : code(fmt::format("V{}", number)), club(settings, "venue-" + code) {
    club.call("PUT", "/api/v1/venue/code", fmt::format(R"({{"code":"{}"}})", code));
    player = club.create("/api/v1/players", R"({"name":"Regular"})");
  }

  std::string code;
  Club club;
  std::string player;
  /// Those that Core has not been seen to have.
  std::deque<Sale> waiting;
};

class Chain {
 public:
  explicit Chain(const Settings& settings)
      : postgres_(settings, "lag-postgres"), core_(settings, postgres_.url()) {
    for (int number = 1; number <= settings.venues; ++number)
      core_.take_on(branches_.emplace_back(settings, number).club);
    for (Branch& branch : branches_) {
      while (branch.club.call("GET", "/api/v1/chain")["peers"].get_array().size() + 1 <
             branches_.size())
        std::this_thread::sleep_for(100ms);
    }
    std::this_thread::sleep_for(2s);
  }

  /// From each sale's answer until head office is seen to have it, in milliseconds.
  Samples trade() {
    std::atomic<bool> is_over = false;
    auto selling = std::async(std::launch::async, [&] {
      const std::shared_ptr<void> done(nullptr, [&](void*) { is_over = true; });
      sell_on_time();
    });
    Samples lags;
    for (bool is_behind = true; is_behind; std::this_thread::sleep_for(100ms)) {
      is_behind = !is_over;
      auto positions = core_.positions();
      const auto now = Clock::now();
      const std::scoped_lock lock(mutex_);
      for (Branch& branch : branches_) {
        auto& sales = branch.waiting;
        for (; !sales.empty() && sales.front().position <= positions[branch.code];
             sales.pop_front())
          lags.push_back(milliseconds(now - sales.front().answered));
        is_behind |= !sales.empty();
      }
    }
    selling.get();
    return lags;
  }

  /// Of the worker, PostgreSQL and NATS.
  double busy_seconds() {
    return core_.worker().busy_seconds() + postgres_.server().busy_seconds() +
           core_.broker().busy_seconds();
  }
  double worker_memory() { return core_.worker().peak_memory(); }

  void stop() {
    branches_.clear();
    core_.worker().stop();
    postgres_.server().stop();
  }

 private:
  void sell_on_time() {
    const auto apart = Clock::duration(1s) / (sales_a_second * std::ssize(branches_));
    auto due = Clock::now();
    for (const auto end = due + trading; due < end;) {
      for (Branch& branch : branches_) {
        std::this_thread::sleep_until(due += apart);
        branch.club.call("POST", "/api/v1/cash/cage/sales",
                         fmt::format(R"({{"player_id":"{}","amount":1000}})", branch.player));
        const std::scoped_lock lock(mutex_);
        branch.waiting.push_back({branch.club.position(), Clock::now()});
      }
    }
  }

  Postgres postgres_;
  Core core_;
  std::list<Branch> branches_;
  std::mutex mutex_;
};

}  // namespace

void measure_lag(const Settings& settings, Scorecard& score) {
  fmt::print("{} venues on one worker, each making {} sales a second\n", settings.venues,
             sales_a_second);
  Chain chain{settings};
  const double at_start = chain.busy_seconds();
  std::this_thread::sleep_for(idling);
  const double at_rest = chain.busy_seconds();
  Samples lags;
  const Seconds took = time_of([&] { lags = chain.trade(); });
  const double idle_share = (at_rest - at_start) / Seconds(idling).count();
  const double for_sales = chain.busy_seconds() - at_rest - (idle_share * took.count());

  fmt::print("  lag of {} sales: median {:.0f} ms, 99% {:.0f} ms, longest {:.0f} ms\n", lags.size(),
             median(lags), quantile(lags, 0.99), quantile(lags, 1));
  fmt::print(
      "  processor time of the worker, PostgreSQL and NATS: {:.2f} ms a call, {:.2f} ms a sale\n",
      1000 * idle_share / settings.venues, 1000 * for_sales / static_cast<double>(lags.size()));
  fmt::print("  the worker's peak memory: {:.0f} MB\n", chain.worker_memory());
  chain.stop();
  score.at_most(2000, "ms", "the longest lag of any venue", quantile(lags, 1));
}

}  // namespace baize::bench
