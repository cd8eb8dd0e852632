#pragma once

#include "engine/rules/context.h"
#include "schemas/offers_api.h"

namespace baize::offers {

// catalogue.cpp
Outcome<Tier> add_tier(Context& at, const AddTier& command);
Outcome<Tier> change_tier(Context& at, const ChangeTier& command);
Outcome<TopUpOffer> add_top_up_offer(Context& at, const AddTopUpOffer& command);
Outcome<TopUpOffer> change_top_up_offer(Context& at, const ChangeTopUpOffer& command);

// items.cpp
Outcome<Item> add_item(Context& at, const AddItem& command);
Outcome<Item> change_item(Context& at, const ChangeItem& command);

// campaigns.cpp
Outcome<Campaign> add_campaign(Context& at, const AddCampaign& command);
Outcome<Campaign> change_campaign(Context& at, const ChangeCampaign& command);
Outcome<Campaign> save_campaign(Context& at, const Campaign& campaign);
/// Another that is active under the same code.
const Campaign* rival_of(const Reading& at, const Campaign& campaign);

/// It has been stopped, or its last day has passed.
bool has_ended(const Context& at, const Campaign& campaign);

/// Whether a campaign is open to this player, here and today. An invoice's own use of it, if it has
/// one, is not held against it.
Outcome<void> may_use(const Context& at, const Campaign& campaign, std::optional<PlayerId> player,
                      std::optional<InvoiceId> invoice);

}  // namespace baize::offers
