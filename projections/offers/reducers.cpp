#include "projections/offers/offers.h"

namespace baize::offers {

void count_use(Rows& rows, const Use& use, int sign) {
  auto& campaign = rows.edit<Campaign>(use.campaign_id);
  campaign.uses += sign;
  campaign.given += sign > 0 ? use.amount : -use.amount;
  if (use.player_id) rows.edit_or_add(UsesBy{use.campaign_id, *use.player_id}).uses += sign;
  if (sign > 0) {
    rows.put(use);
  } else {
    rows.erase<Use>(use.campaign_id, use.invoice_id);
  }
}

void reduce(Rows& rows, const Stamp&, const TierSaved& event) { rows.put(event.tier); }
void reduce(Rows& rows, const Stamp&, const ItemSaved& event) { rows.put(event.item); }
void reduce(Rows& rows, const Stamp&, const TopUpOfferSaved& event) { rows.put(event.offer); }

void reduce(Rows& rows, const Stamp&, const CampaignSaved& event) {
  const auto& campaign = rows.put(event.campaign);
  if (event.handle) rows.put(Coupon{*event.handle, campaign.id});
  if (campaign.code) return;
  auto& automatic = rows.edit_or_add(Automatic{}).campaign_ids;
  std::erase(automatic, campaign.id);
  if (campaign.is_active) automatic.push_back(campaign.id);
}

}  // namespace baize::offers
