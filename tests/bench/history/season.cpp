#include "tests/bench/history/season.h"

namespace baize::bench {
namespace {

using namespace std::chrono_literals;

std::vector<std::string> register_players(Club& club, std::size_t count) {
  club.set_time(Season::first_night - 12h);
  return create_many(club, "/api/v1/players", "Player", count);
}

}  // namespace

Season::Season(Club& club, std::size_t players)
    : club_(club), crowd_(register_players(club, players)) {
  for (const auto set_up : {cue_hall, cash_room, tournament_room, home_games}) {
    rooms_.push_back(set_up(club, crowd_));
  }
}

void Season::play_until(std::int64_t events) {
  do {
    play_night();
  } while (club_.position() < events);
}

void Season::play_night() {
  const auto doors = first_night + std::chrono::days{nights_++} + 18h;
  club_.set_time(doors);
  for (const auto& room : rooms_) room->open();
  for (int hour = 0; hour < hours_in_a_night; ++hour) {
    club_.set_time(doors + std::chrono::hours{hour} + 10min);
    for (const auto& room : rooms_) room->play(hour);
  }
  club_.set_time(doors + std::chrono::hours{hours_in_a_night});
  for (const auto& room : rooms_) room->close();
  crowd_.go_home();
}

}  // namespace baize::bench
