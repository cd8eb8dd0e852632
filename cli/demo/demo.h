#pragma once

// A made-up history, entered by the same commands that people use.

#include "cli/books.h"

namespace baize::cli {

class Demo {
 public:
  explicit Demo(Books& to_fill);

  /// From 0. A fixed sequence, so that every demo has the same results.
  std::int64_t roll(std::int64_t sides);
  /// In whole units of the books' currency.
  [[nodiscard]] Money money(std::int64_t units) const { return Money{units * whole_}; }

  Books& books;

 private:
  std::int64_t whole_;
  std::uint64_t seed_ = 7;
};

void play_home_games(Demo& demo);
void play_cash_night(Demo& demo);
/// On the tables that the cash night leaves closed.
void play_tournaments(Demo& demo);
void play_hall_evening(Demo& demo);
void play_online_room(Demo& demo);

}  // namespace baize::cli
