#include <algorithm>

#include "events/text.h"
#include "projections/offers/offers.h"
#include "projections/players/players.h"

namespace baize::offers {

const Tier* tier_of(const Reading& at, std::optional<PlayerId> player) {
  if (!player) return nullptr;
  const auto& member = players::get_player(at.rows, *player);
  if (!member.tier_id || (member.tier_until && *member.tier_until <= at.now)) return nullptr;
  const auto& tier = at.rows.get<Tier>(*member.tier_id);
  return tier.is_active ? &tier : nullptr;
}

std::string tidy_code(std::string_view code) {
  std::string tidy = folded(code);
  std::erase(tidy, ' ');
  for (char& letter : tidy) {
    if (letter >= 'a' && letter <= 'z') letter = static_cast<char>(letter - 'a' + 'A');
  }
  return tidy;
}

Digest code_handle(const Secrets& secrets, std::string_view code) {
  return secrets.digest("offers.coupon", tidy_code(code));
}

Outcome<Tiers> list_tiers(const Reading& at, const ListTiers&) {
  return Tiers{copies(at.rows.scan(under<Tier>(), no_limit))};
}

Outcome<Items> list_items(const Reading& at, const ListItems&) {
  auto items = copies(at.rows.scan(under<Item>(), no_limit));
  std::ranges::stable_sort(items, {},
                           [](const Item& item) { return std::tie(item.category, item.name); });
  return Items{std::move(items)};
}

Outcome<TopUpOffers> list_top_up_offers(const Reading& at, const ListTopUpOffers&) {
  auto offers = copies(at.rows.scan(under<TopUpOffer>(), no_limit));
  std::ranges::stable_sort(offers, {}, &TopUpOffer::min_amount);
  return TopUpOffers{std::move(offers)};
}

Outcome<CampaignPage> list_campaigns(const Reading& at, const ListCampaigns& query) {
  CampaignPage page{copies(newest<Campaign>(at.rows, query.before, query.limit + 1))};
  if (cut_to_page(page.campaigns, query.limit)) page.next = page.campaigns.back().id;
  return page;
}

Outcome<UsePage> list_uses(const Reading& at, const ListUses& query) {
  if (!at.rows.find<Campaign>(query.campaign_id)) return not_found("campaign_id");
  UsePage page{copies(newest<Use>(at.rows, query.before, query.limit + 1, query.campaign_id))};
  if (cut_to_page(page.uses, query.limit)) page.next = page.uses.back().invoice_id;
  return page;
}

}  // namespace baize::offers
