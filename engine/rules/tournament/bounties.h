#pragma once

#include <map>

#include "engine/rules/context.h"
#include "schemas/tournament.h"

namespace baize::tournament {

/// Shares a knockout's head among its hitmen. An odd cent goes to the first, and to the cash half.
std::vector<Award> awards_for(const Knockout& knockout, formats::BountyMode mode);

/// How much players' heads have changed by a correction, as of the bust that was corrected.
class Drift {
 public:
  void take_out(const Knockout& knockout);
  void put_in(const Knockout& knockout);

  /// Passes it down the chain of later busts, and records each that comes out differently.
  void rework_after(Context& at, TournamentId tournament, BustId corrected);

 private:
  std::map<PlayerId, Money> heads_;
};

std::vector<PlayerId> victims_of(std::span<const Knockout> knockouts);

}  // namespace baize::tournament
