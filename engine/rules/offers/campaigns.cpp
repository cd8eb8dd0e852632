#include <algorithm>

#include "engine/rules/guards.h"
#include "engine/rules/offers/rules.h"
#include "engine/rules/terms/rules.h"
#include "projections/offers/offers.h"
#include "projections/players/players.h"
#include "schemas/organisation.h"

namespace baize::offers {
namespace {

/// Every bill is tried against each of them.
constexpr std::int64_t most_automatic = 100;

template <class Row, class Id>
Outcome<void> all_exist(const Reading& at, const std::vector<Id>& ids, std::string_view field) {
  const auto exists = [&](Id id) { return at.rows.find<Row>(id) != nullptr; };
  if (!std::ranges::all_of(ids, exists)) return not_found(field);
  return {};
}

Refusing not_for(std::string_view field) {
  return refuse(Refusal::coupon_not_applicable, {.field = std::string(field)});
}

template <class Id>
bool admits(const std::vector<Id>& wanted, const std::vector<Id>& given) {
  return wanted.empty() || std::ranges::find_first_of(wanted, given) != wanted.end();
}

}  // namespace

const Campaign* rival_of(const Reading& at, const Campaign& campaign) {
  if (!campaign.is_active || !campaign.code) return nullptr;
  const auto* coupon = at.rows.find<Coupon>(code_handle(at.secrets, *campaign.code));
  if (!coupon || coupon->campaign_id == campaign.id) return nullptr;
  const auto& holder = at.rows.get<Campaign>(coupon->campaign_id);
  return holder.is_active ? &holder : nullptr;
}

Outcome<Campaign> save_campaign(Context& at, const Campaign& campaign) {
  if (campaign.ends_on && campaign.ends_on < campaign.starts_on)
    return invalid("ends_on", Cause::not_allowed);
  if (rival_of(at, campaign)) return refuse(Refusal::code_taken);

  std::optional<Digest> handle;
  if (campaign.is_active && campaign.code) handle = code_handle(at.secrets, *campaign.code);
  at.record(CampaignSaved{campaign.id, campaign, handle});
  const auto* automatic = at.rows.find<Automatic>();
  if (automatic && std::ssize(automatic->campaign_ids) > most_automatic) {
    return limit_reached("campaigns", most_automatic);
  }
  return campaign;
}

Outcome<Campaign> add_campaign(Context& at, const AddCampaign& command) {
  const auto sound =
      terms::window_of(command, "from")
          .and_then(
              [&](const terms::Window&) { return terms::check(command.discount, "discount"); })
          .and_then(
              [&] { return all_exist<organisation::Venue>(at, command.venue_ids, "venue_ids"); })
          .and_then([&] { return all_exist<Tier>(at, command.tier_ids, "tier_ids"); })
          .and_then(
              [&] { return all_exist<players::Player>(at, command.player_ids, "player_ids"); })
          .and_then([&] { return all_exist<Item>(at, command.item_ids, "item_ids"); });
  if (!sound) return refusal_of(sound);

  return save_campaign(
      at, {.id = at.new_id<CampaignId>(),
           .name = command.name,
           .code = command.code ? std::optional(tidy_code(*command.code)) : std::nullopt,
           .discount = command.discount,
           .starts_on = command.starts_on,
           .ends_on = command.ends_on,
           .days = command.days,
           .from = command.from,
           .to = command.to,
           .venue_ids = command.venue_ids,
           .tier_ids = command.tier_ids,
           .player_ids = command.player_ids,
           .table_types = command.table_types,
           .categories = command.categories,
           .item_ids = command.item_ids,
           .min_spend = command.min_spend.value_or(Money{}),
           .max_uses = command.max_uses,
           .max_uses_per_player = command.max_uses_per_player,
           .is_active = true});
}

Outcome<Campaign> change_campaign(Context& at, const ChangeCampaign& command) {
  const auto* was = at.rows.find<Campaign>(command.campaign_id);
  if (!was) return not_found("campaign_id");
  if (const auto ours = is_ours_to_change(at, was->id); !ours) return refusal_of(ours);
  if (command.never_ends && command.ends_on) return invalid("ends_on", Cause::not_allowed);
  Campaign campaign = *was;
  if (command.never_ends) campaign.ends_on.reset();
  change(campaign.name, command.name);
  change(campaign.ends_on, command.ends_on);
  change_or_clear(campaign.max_uses, command.max_uses);
  change(campaign.is_active, command.is_active);
  return campaign == *was ? campaign : save_campaign(at, campaign);
}

bool has_ended(const Context& at, const Campaign& campaign) {
  return !campaign.is_active || at.today() > campaign.ends_on.value_or(at.today());
}

Outcome<void> may_use(const Context& at, const Campaign& campaign, std::optional<PlayerId> player,
                      std::optional<InvoiceId> invoice) {
  const auto* own = invoice ? at.rows.find<Use>(campaign.id, *invoice) : nullptr;
  if (!own) {
    if (has_ended(at, campaign)) return refuse(Refusal::coupon_expired);
    if (at.today() < campaign.starts_on) return not_for("starts_on");
    if (campaign.max_uses && campaign.uses >= *campaign.max_uses)
      return refuse(Refusal::coupon_used_up);
  }
  const auto ids =
      player ? players::ids_of(players::get_player(at.rows, *player)) : std::vector<PlayerId>{};
  const Tier* tier = tier_of(at, player);
  if (!admits(campaign.venue_ids, {at.venue_id})) return not_for("venue_ids");
  if (!admits(campaign.tier_ids, {tier ? tier->id : TierId{}})) return not_for("tier_ids");
  if (!admits(campaign.player_ids, ids)) return not_for("player_ids");
  if (!campaign.max_uses_per_player) return {};

  if (!player) return not_for("player_ids");
  std::int64_t uses = 0;
  for (const PlayerId id : ids) {
    if (const auto* by = at.rows.find<UsesBy>(campaign.id, id)) uses += by->uses;
    if (own && own->player_id == id) --uses;
  }
  if (uses >= *campaign.max_uses_per_player) return refuse(Refusal::coupon_used_up);
  return {};
}

}  // namespace baize::offers
