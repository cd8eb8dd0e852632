#pragma once

#include <memory>

#include "tests/bench/drive/batch.h"
#include "tests/bench/history/crowd.h"

namespace baize::bench {

constexpr int hours_in_a_night = 8;

/// One area's part in every night. Its constructor sets the area up.
class Room {
 public:
  virtual ~Room() = default;

  virtual void open() = 0;
  /// From 0.
  virtual void play(int hour) = 0;
  virtual void close() = 0;
};

std::unique_ptr<Room> cash_room(Club& club, Crowd& crowd);
std::unique_ptr<Room> cue_hall(Club& club, Crowd& crowd);
std::unique_ptr<Room> home_games(Club& club, Crowd& crowd);
std::unique_ptr<Room> tournament_room(Club& club, Crowd& crowd);

}  // namespace baize::bench
