#pragma once

// A split deals out the figures that the bill already has. Nothing is priced again, so no cent is
// lost or made in any step, and no part has a step that the bill did not.

#include <vector>

#include "schemas/invoice.h"

namespace baize::invoice {

using Lines = std::vector<Line>;
using Hands = std::vector<Lines>;

/// Takes some of its quantity out of a line, at the line's own unit price.
Line take_quantity(Line& line, std::int64_t quantity);

/// Each hand gets its amount, from all the lines in proportion. The last takes what is left.
void deal_by_amount(Lines lines, const std::vector<Money>& amounts, Hands& hands);

/// In whole steps. The first get the odd ones, and the last whatever is less than a step.
void deal_evenly(const Lines& lines, Money step, Hands& hands);

/// Moves rounding between hands that add up to whole steps, until each of them does.
void round_hands(Money step, Hands& hands);

}  // namespace baize::invoice
