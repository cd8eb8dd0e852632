#include "tests/bench/history/knockout.h"

#include <stdexcept>

#include "tests/bench/history/room.h"

namespace baize::bench {
namespace {

class TournamentRoom : public Room {
 public:
  TournamentRoom(Club& club, Crowd& crowd) : club_(club), crowd_(crowd) {
    Batch tables;
    for (std::size_t number = 1; number <= entrants / 8; ++number) {
      tables.post("/api/v1/cash/tables", R"("table_number":{})", 100 + number);
    }
    tables.commit(club);
  }

  void open() override {
    std::vector<std::string> field;
    while (field.size() < entrants) field.push_back(crowd_.arrival());
    tonight_.emplace(club_, std::move(field));
  }
  void play(int /*hour*/) override { tonight_->bust(entrants / hours_in_a_night, crowd_); }
  void close() override { tonight_->pay_out(); }

 private:
  static constexpr std::size_t entrants = 200;

  Club& club_;
  Crowd& crowd_;
  std::optional<Knockout> tonight_;
};

}  // namespace

Knockout::Knockout(Club& club, std::vector<std::string> field)
    : club_(club),
      path_("/api/v1/tournaments/" +
            club.create("/api/v1/tournaments",
                        R"({"name":"Knockout","buy_in":10000,"fee":1000,"bounty":5000,)"
                        R"("bounty_mode":"progressive","starting_chips":20000})")),
      left_(std::move(field)) {
  Batch entries;
  for (const std::string& player : left_) {
    entries.post(path_ + "/entries", R"("player_id":"{}","method":"card")", player);
  }
  entries.commit(club);
  club.call("POST", path_ + "/start", "{}");
}

void Knockout::bust(std::size_t count, Crowd& crowd) {
  Batch busts;
  for (; count > 0 && !has_winner(); --count) {
    std::swap(left_[crowd.index_below(left_.size())], left_.back());
    busts.post(path_ + "/busts", R"("players":[{{"player_id":"{}","hitmen":["{}"]}}])",
               left_.back(), left_[crowd.index_below(left_.size() - 1)]);
    left_.pop_back();
  }
  busts.commit(club_);
}

void Knockout::pay_out() {
  const Data tournament = club_.call("GET", path_);
  if (text_of(tournament["status"]) != "finished") {
    throw std::runtime_error("a field was played down and has no winner");
  }
  Batch payouts;
  for (const Data player : tournament["players"]) {
    if (std::int64_t{player["due"]} == 0) continue;
    payouts.post(path_ + "/payouts", R"("player_id":"{}","method":"wallet")",
                 text_of(player["player_id"]));
  }
  payouts.commit(club_);
}

std::unique_ptr<Room> tournament_room(Club& club, Crowd& crowd) {
  return std::make_unique<TournamentRoom>(club, crowd);
}

}  // namespace baize::bench
