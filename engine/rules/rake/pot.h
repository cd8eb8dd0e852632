#pragma once

#include "schemas/spread.h"

namespace baize::rake {

struct Hand {
  Money pot;
  bool saw_flop = false;
  std::int64_t players_dealt = 0;
};

/// Together never more than the pot.
struct Drop {
  Money rake;
  Money jackpot;
};

Drop drop_from(const Hand& hand, const spread::RakeStructure& terms);

}  // namespace baize::rake
