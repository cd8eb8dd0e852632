#pragma once

#include <span>

#include "projections/reading.h"
#include "schemas/offers.h"

namespace baize::offers {

/// By the venue's clock. Nothing when money cannot buy it.
std::optional<Money> price_at(const Reading& at, const Item& item, Instant time);

/// An item's modifiers, as they were chosen.
struct Made {
  /// In the menu's order, and in its spelling.
  std::vector<Chosen> choices;
  Money extra;
};

/// Refuses a choice that is not on offer or is made twice, and too few or too many in a group.
Outcome<Made> make_with(const Item& item, std::span<const Chosen> choices);

/// Such as "Tea (Pearls, No ice)".
std::string name_with(const std::string& name, std::span<const Chosen> choices);

}  // namespace baize::offers
