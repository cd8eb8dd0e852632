#pragma once

#include "projections/formats/prizes.h"
#include "projections/tournament/tournaments.h"

namespace baize::tournament {

inline std::int64_t block_of(std::int64_t hand) { return hand / 32; }

/// What a player has come to. Someone who is still playing has no place.
struct Finish {
  std::optional<std::int64_t> place;
  bool tied = false;
  Money prize;
  /// In cash.
  Money bounty_won;
  Money head;
  std::int64_t knockouts = 0;
  std::int64_t points = 0;
};

/// Places and prizes as the rows now stand. A place is counted from the top: those still in, and
/// those who busted later. So the latest bust costs the same in any field.
class Standings {
 public:
  Standings(const RowSource& rows, const Tournament& tournament);

  [[nodiscard]] Finish of(const Entrant& entrant);
  /// What they are due. Negative when they have been paid too much.
  [[nodiscard]] Money balance_of(const Entrant& entrant);
  [[nodiscard]] const std::vector<formats::Rung>& ladder() const { return ladder_; }

 private:
  void place_out(const Entrant& entrant, Finish& finish);
  void place_finisher(const Entrant& entrant, Finish& finish) const;
  std::int64_t outs_after(std::int64_t block);

  const RowSource& rows_;
  const Tournament& tournament_;
  const Totals& totals_;
  std::vector<formats::Rung> ladder_;
  /// For the last block, the one before it, and so on as far back as has been asked.
  std::vector<std::int64_t> outs_after_{0};
};

}  // namespace baize::tournament
