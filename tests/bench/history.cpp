#include "tests/bench/history.h"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <random>

#include "tests/bench/batch.h"

namespace baize::bench {
namespace {

// With its start and its end, a game is 50 commands.
constexpr std::size_t regulars = 2000;
constexpr std::size_t games_at_once = 100;
constexpr std::size_t seats = 8;
constexpr std::size_t buy_ins_per_game = 32;

struct Game {
  std::string path;
  std::vector<std::string> players;
  std::int64_t chips_in_play = 0;
};

/// The games of one night run side by side, so neighbouring events touch different rows.
class Season {
 public:
  explicit Season(Club& club)
      : club_(club), regulars_(create_many(club, "/api/v1/players", "Regular", regulars)) {}

  void play_night() {
    std::vector<Game> games = start_games();
    Batch night;
    for (std::size_t seat = 0; seat < seats; ++seat) {
      for (const Game& game : games) join(night, game, seat);
    }
    for (std::size_t turn = 0; turn < buy_ins_per_game; ++turn) {
      for (Game& game : games) buy_in(night, game, turn % seats);
    }
    for (std::size_t seat = 0; seat < seats; ++seat) {
      for (Game& game : games) cash_out(night, game, seat);
    }
    for (const Game& game : games) night.add("PATCH", game.path, R"({"status":"ended"})");
    night.commit(club_);
  }

 private:
  std::vector<Game> start_games() {
    std::vector<Game> games;
    for (const std::string& id : create_many(club_, "/api/sessions", "Table", games_at_once)) {
      Game& game = games.emplace_back(Game{.path = "/api/sessions/" + id});
      std::ranges::sample(regulars_, std::back_inserter(game.players), seats, random_);
    }
    return games;
  }

  static void join(Batch& batch, const Game& game, std::size_t seat) {
    batch.add("POST", game.path + "/players",
              fmt::format(R"({{"player_id":"{}"}})", game.players[seat]));
  }

  void buy_in(Batch& batch, Game& game, std::size_t seat) {
    const std::int64_t amount = 500 * draw(1, 20);
    game.chips_in_play += amount;
    batch.add("POST", game.path + "/buy-ins",
              fmt::format(R"({{"player_id":"{}","amount":{}}})", game.players[seat], amount));
  }

  /// The last to leave takes what is left, so the chips add up.
  void cash_out(Batch& batch, Game& game, std::size_t seat) {
    const auto seated = static_cast<std::int64_t>(seats - seat);
    const auto chips = seated == 1 ? game.chips_in_play : draw(0, 2 * game.chips_in_play / seated);
    game.chips_in_play -= chips;
    batch.add("POST", game.path + "/cash-outs",
              fmt::format(R"({{"player_id":"{}","chips":{}}})", game.players[seat], chips));
  }

  std::int64_t draw(std::int64_t least, std::int64_t most) {
    return std::uniform_int_distribution{least, most}(random_);
  }

  Club& club_;
  std::vector<std::string> regulars_;
  /// With its default seed, so every run plays the same history.
  std::mt19937_64 random_;
};

}  // namespace

std::int64_t play_history(Club& club, std::int64_t events) {
  Season season{club};
  std::int64_t games = 0;
  do {
    const std::int64_t before = club.position();
    season.play_night();
    if (club.position() <= before) throw std::runtime_error("a night of games recorded nothing");
    games += games_at_once;
  } while (club.position() < events);
  return games;
}

}  // namespace baize::bench
