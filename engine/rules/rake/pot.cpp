#include "engine/rules/rake/pot.h"

#include <algorithm>

namespace baize::rake {
namespace {

using spread::RakeStructure;
using spread::RakeType;

Money percentage_of(const Hand& hand, const RakeStructure& terms) {
  // Twice the exact share, rounded down, still tells which half of a chip it falls in.
  const std::int64_t twice =
      scale(hand.pot, 2 * terms.percentage->millionths, Rate::whole, Rounding::down).minor();
  const std::int64_t chip = terms.chip.value_or(Money{1}).minor();
  Money rake{(twice + (terms.round_to_nearest ? chip : 0)) / (2 * chip) * chip};

  const auto short_handed =
      std::ranges::lower_bound(terms.caps, hand.players_dealt, {}, &spread::Cap::players);
  if (short_handed != terms.caps.end()) rake = std::min(rake, short_handed->cap);
  return std::min(rake, terms.cap.value_or(rake));
}

}  // namespace

Drop drop_from(const Hand& hand, const RakeStructure& terms) {
  if (terms.no_flop_no_drop && !hand.saw_flop) return {};
  Drop drop;
  if (terms.type == RakeType::percentage) drop.rake = percentage_of(hand, terms);
  if (terms.type == RakeType::flat) drop.rake = *terms.flat_amount;
  drop.rake = std::min(drop.rake, hand.pot);
  if (hand.pot >= terms.jackpot_min_pot) {
    drop.jackpot = std::min(terms.jackpot_drop, hand.pot - drop.rake);
  }
  return drop;
}

}  // namespace baize::rake
