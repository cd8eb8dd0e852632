#pragma once

#include <set>
#include <string>

#include "projections/reading.h"
#include "schemas/tournament.h"

namespace baize::tournament {

/// A draw for seats. Its numbers are keyed hashes of the occasion, so nobody without the venue's
/// key can foretell them, and a dry run shows the seat that the command will give.
class Draw {
 public:
  /// From the seats that are free now, at every table but `except`.
  Draw(const Reading& at, TournamentId tournament, const std::string& occasion,
       std::optional<std::int64_t> except = {});

  /// A seat at one of the shortest tables, which is not drawn again. There must be one.
  Seat seat();

  /// From 0, and less than `count`.
  std::size_t below(std::size_t count);

  template <class Item>
  void shuffle(std::vector<Item>& items) {
    for (std::size_t left = items.size(); left > 1; --left) {
      std::swap(items[left - 1], items[below(left)]);
    }
  }

 private:
  const Reading& at_;
  TournamentId tournament_;
  std::string seed_;
  std::int64_t drawn_ = 0;
  std::vector<Vacancy> vacancies_;
  std::set<std::pair<std::int64_t, std::int64_t>> given_;
};

}  // namespace baize::tournament
