#pragma once

// Which game a ledger is, and what it would change there.

#include <optional>
#include <vector>

#include "projections/reading.h"
#include "schemas/home_api.h"

namespace baize::home {

/// A line of a ledger, with the name it goes by in every export of its game.
struct Line {
  const LedgerLine* given;
  Digest handle;
  /// What an earlier export said of it.
  const Sitting* known = nullptr;

  [[nodiscard]] std::optional<Instant> time() const {
    return given->started_at ? given->started_at : given->ended_at;
  }
  [[nodiscard]] bool is_seated() const { return !given->ended_at; }
  [[nodiscard]] bool is_as_known() const {
    return known && known->buy_in == given->buy_in && known->chips == given->chips &&
           known->seated == is_seated();
  }
};

struct Match {
  /// In the order they sat down; those with no time at all come last.
  std::vector<Line> lines;
  /// A keyed hash of all that the lines say.
  Digest version;
  /// The game this ledger was imported as before.
  std::optional<GameId> game;
  /// That game's sittings which the ledger no longer has.
  std::vector<Sitting> dropped;
  /// That game's sittings which the ledger lacks, and which stay.
  std::vector<Sitting> kept;
  std::vector<std::int64_t> lines_in_other_games;
};

/// Refuses a ledger that contradicts its game, unless told to replace. The result points into
/// `ledger` and into the rows.
Outcome<Match> match_ledger(const Reading& at, const ImportLedger& ledger);

}  // namespace baize::home
