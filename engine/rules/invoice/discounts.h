#pragma once

// Each gives what comes off every line of a bill, from what the steps before have left of it.

#include "engine/rules/invoice/pricing.h"

namespace baize::invoice {

using Shares = std::vector<Money>;

/// What a bill's own steps work on. A line that is bought with points or stamps has no part in
/// them.
Money open_amount(const Line& line);

/// Refuses a bill that the campaign does not cover.
Outcome<Shares> campaign_discount(const Bill& bill, const offers::Campaign& campaign,
                                  const std::string& zone);

/// Each line gets one rule: for its package, else its table, else its type or category, else the
/// rest.
Shares tier_discount(const Bill& bill, const offers::Tier& tier, const Offers& offers);

}  // namespace baize::invoice
