#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <vector>

#include "tests/bench/history/room.h"

namespace baize::bench {

/// Night after night in every area, by real commands with their own idempotency keys.
class Season {
 public:
  static constexpr std::chrono::sys_days first_night{std::chrono::year{2024} / 1 / 1};

  /// Registers the players and sets up the rooms. The club's clock must be manual.
  Season(Club& club, std::size_t players);

  /// Plays whole nights, one at least, until the log has so many events.
  void play_until(std::int64_t events);

  [[nodiscard]] int nights() const { return nights_; }
  [[nodiscard]] const std::vector<std::string>& players() const { return crowd_.players(); }

 private:
  void play_night();

  Club& club_;
  Crowd crowd_;
  std::vector<std::unique_ptr<Room>> rooms_;
  int nights_ = 0;
};

}  // namespace baize::bench
