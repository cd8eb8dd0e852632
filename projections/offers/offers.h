#pragma once

#include "projections/reading.h"
#include "schemas/offers_api.h"

namespace baize::offers {

/// The tier whose discounts a player gets now.
const Tier* tier_of(const Reading& at, std::optional<PlayerId> player);

/// A code in any case, with or without spaces, as it is kept.
std::string tidy_code(std::string_view code);
Digest code_handle(const Secrets& secrets, std::string_view code);

/// For an invoice's reducer: adds a use of a campaign, or takes it away with a `sign` of -1.
void count_use(Rows& rows, const Use& use, int sign);

Outcome<Tiers> list_tiers(const Reading& at, const ListTiers& query);
Outcome<Items> list_items(const Reading& at, const ListItems& query);
Outcome<TopUpOffers> list_top_up_offers(const Reading& at, const ListTopUpOffers& query);
Outcome<CampaignPage> list_campaigns(const Reading& at, const ListCampaigns& query);
Outcome<UsePage> list_uses(const Reading& at, const ListUses& query);

/// For any row that is keyed by its id and has a name.
template <class Row>
std::optional<std::string> label(const RowSource& rows, const Secrets&, AnyId id) {
  const auto* row = rows.find<Row>(id_cast<decltype(Row::id)>(id));
  return row ? std::optional(row->name) : std::nullopt;
}

}  // namespace baize::offers
