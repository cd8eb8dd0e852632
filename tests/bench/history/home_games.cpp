#include "tests/bench/history/room.h"

namespace baize::bench {
namespace {

constexpr std::size_t games_a_night = 20;
constexpr std::size_t guests = 8;
constexpr int rebuys_an_hour = 3;

struct Game {
  std::string path;
  std::vector<std::string> players;
  std::int64_t chips = 0;
};

class HomeGames : public Room {
 public:
  HomeGames(Club& club, Crowd& crowd) : club_(club), crowd_(crowd) {}

  void open() override {
    for (const std::string& id : create_many(club_, "/api/sessions", "Game", games_a_night)) {
      Game& game = games_.emplace_back(Game{.path = "/api/sessions/" + id});
      while (game.players.size() < guests) {
        game.players.push_back(crowd_.arrival());
        batch_.post(game.path + "/players", R"("player_id":"{}")", game.players.back());
        buy_in(game, game.players.back());
      }
    }
    batch_.commit(club_);
  }

  void play(int /*hour*/) override {
    for (int rebuy = 0; rebuy < rebuys_an_hour; ++rebuy) {
      for (Game& game : games_) buy_in(game, game.players[crowd_.index_below(guests)]);
    }
    batch_.commit(club_);
  }

  void close() override {
    for (Game& game : games_) {
      for (; !game.players.empty(); game.players.pop_back()) {
        batch_.post(game.path + "/cash-outs", R"("player_id":"{}","chips":{})", game.players.back(),
                    crowd_.take_stack(game.chips, game.players.size()));
      }
      batch_.add("PATCH", game.path, R"({"status":"ended"})");
    }
    batch_.commit(club_);
    games_.clear();
  }

 private:
  void buy_in(Game& game, const std::string& player) {
    const std::int64_t amount = 500 * crowd_.draw(1, 20);
    game.chips += amount;
    batch_.post(game.path + "/buy-ins", R"("player_id":"{}","amount":{})", player, amount);
  }

  Club& club_;
  Crowd& crowd_;
  Batch batch_;
  std::vector<Game> games_;
};

}  // namespace

std::unique_ptr<Room> home_games(Club& club, Crowd& crowd) {
  return std::make_unique<HomeGames>(club, crowd);
}

}  // namespace baize::bench
