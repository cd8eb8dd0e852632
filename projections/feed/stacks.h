#pragma once

#include <vector>

#include "schemas/feed.h"

namespace baize::feed {

struct Assessment {
  Money carried_in;
  std::vector<Discrepancy> discrepancies;
};

/// Explains as much of a stay's tallies as buy-ins, top-ups and leavings can. Seat events have no
/// times, so they are matched by amount. What is neither explained nor a discrepancy is in front
/// of a player who is still seated.
Assessment assess(const Stay& stay, const Table& table);

/// Whether one top-up more, or one fewer, would explain it.
bool may_be_top_up(const Stay& stay, const Discrepancy& discrepancy);

}  // namespace baize::feed
