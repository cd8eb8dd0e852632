#include "engine/rules/guards.h"
#include "engine/rules/offers/rules.h"
#include "engine/rules/terms/rules.h"
#include "schemas/hall.h"
#include "schemas/organisation.h"

namespace baize::offers {
namespace {

constexpr std::int64_t most_tiers = 100;
constexpr std::int64_t most_top_up_offers = 200;

Outcome<void> check_rule(const Reading& at, const DiscountRule& rule) {
  if (rule.table_id && !at.rows.find<hall::HallTable>(*rule.table_id))
    return not_found("rules.table_id");
  if (rule.venue_id && !at.rows.find<organisation::Venue>(*rule.venue_id))
    return not_found("rules.venue_id");
  if (rule.max_spend && rule.max_spend < rule.min_spend) {
    return invalid("rules.max_spend", Cause::too_small, rule.min_spend->minor());
  }
  return terms::window_of(rule, "rules").and_then([&](const terms::Window&) {
    return terms::check(rule.discount, "rules.discount");
  });
}

Outcome<Tier> save(Context& at, Tier tier, const std::optional<terms::Discount>& discount) {
  const auto usual = terms::or_none(discount, tier.discount, "discount");
  if (!usual) return refusal_of(usual);
  tier.discount = *usual;
  for (const DiscountRule& rule : tier.rules) {
    if (const auto sound = check_rule(at, rule); !sound) return refusal_of(sound);
  }
  at.record(TierSaved{tier.id, tier});
  return tier;
}

}  // namespace

Outcome<Tier> add_tier(Context& at, const AddTier& command) {
  return has_room(at, under<Tier>(), "tiers", most_tiers).and_then([&] {
    return save(at,
                {at.new_id<TierId>(),
                 command.name,
                 {},
                 command.rules,
                 command.price,
                 command.term_days,
                 true},
                command.discount);
  });
}

Outcome<Tier> change_tier(Context& at, const ChangeTier& command) {
  const auto* was = at.rows.find<Tier>(command.tier_id);
  if (!was) return not_found("tier_id");
  if (const auto ours = is_ours_to_change(at, was->id); !ours) return refusal_of(ours);
  Tier tier = *was;
  change(tier.name, command.name);
  change(tier.rules, command.rules);
  change_or_clear(tier.price, command.price);
  change(tier.term_days, command.term_days);
  change(tier.is_active, command.is_active);
  return save(at, tier, command.discount);
}

Outcome<TopUpOffer> add_top_up_offer(Context& at, const AddTopUpOffer& command) {
  const auto sound = has_room(at, under<TopUpOffer>(), "offers", most_top_up_offers).and_then([&] {
    return terms::check(command.bonus, "bonus");
  });
  if (!sound) return refusal_of(sound);

  TopUpOffer offer{at.new_id<TopUpOfferId>(),
                   command.name,
                   command.min_amount,
                   command.bonus,
                   command.bonus_days,
                   command.tokens.value_or(0),
                   true};
  at.record(TopUpOfferSaved{offer.id, offer});
  return offer;
}

Outcome<TopUpOffer> change_top_up_offer(Context& at, const ChangeTopUpOffer& command) {
  const auto* was = at.rows.find<TopUpOffer>(command.offer_id);
  if (!was) return not_found("offer_id");
  TopUpOffer offer = *was;
  offer.is_active = command.is_active;
  if (offer != *was) at.record(TopUpOfferSaved{offer.id, offer});
  return offer;
}

}  // namespace baize::offers
