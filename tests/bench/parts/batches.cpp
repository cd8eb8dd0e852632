#include <fmt/core.h>

#include <stdexcept>

#include "tests/bench/baselines/bare_store.h"
#include "tests/bench/drive/batch.h"
#include "tests/bench/parts/parts.h"

namespace baize::bench {
namespace {

constexpr int batch_size = 8000;

/// Records a second, over as many batches as fill the time. `commit` says how long it took.
template <class Commit>
double rate_of(Seconds duration, Commit commit) {
  Seconds took{};
  int batches = 0;
  for (; took < duration; ++batches) took += commit();
  return batches * batch_size / took.count();
}

class Game {
 public:
  explicit Game(Club& club)
      : club_(club),
        path_("/api/sessions/" + club.create("/api/sessions", R"({"name":"Bench"})")),
        players_(create_many(club, path_ + "/players", "Player", 9)) {}

  Seconds buy_in_a_batch() {
    Batch batch;
    for (std::size_t index = 0; index < batch_size; ++index) {
      const auto amount = static_cast<std::int64_t>(1000 + index);
      bought_ += amount;
      batch.post(path_ + "/buy-ins", R"("player_id":"{}","amount":{})",
                 players_[index % players_.size()], amount);
    }
    batch.commit(club_);
    return club_.last_wait();
  }

  void check_total() {
    if (const std::int64_t taken = club_.call("GET", path_)["chips_taken"]; taken != bought_) {
      throw std::runtime_error(fmt::format("the game has {}, and not {}", taken, bought_));
    }
  }

 private:
  Club& club_;
  std::string path_;
  std::vector<std::string> players_;
  std::int64_t bought_ = 0;
};

}  // namespace

void measure_batches(const Settings& settings, Scorecard& score) {
  fmt::print("Buy-ins a second, in batches of {}\n", batch_size);
  const Seconds turn{settings.seconds};
  Club club{settings, "batches"};
  Game game{club};

  fmt::print("  round      Baize  bare RocksDB\n");
  Samples shares;
  for (int round = 1; round <= settings.rounds; ++round) {
    // A new one each time, so that its compactions do not run on into Baize's turn.
    const double floor = [&] {
      BareStore bare{settings.scratch / "bare"};
      return rate_of(turn, [&] { return bare.append(batch_size); });
    }();
    const double ours = rate_of(turn, [&] { return game.buy_in_a_batch(); });
    fmt::print("  {:>5} {:>10.0f} {:>13.0f}\n", round, ours, floor);
    shares.push_back(100 * ours / floor);
  }
  game.check_total();
  score.at_least(35, "%", "batched buy-ins a second, of bare RocksDB's", median(shares));
}

}  // namespace baize::bench
