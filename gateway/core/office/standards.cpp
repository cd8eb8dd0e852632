// Head office changes game types, tariffs, tiers and campaigns by a venue's own rules, run on rows
// that are laid out for the one request.

#include "engine/catalogue.h"
#include "gateway/core/blind.h"
#include "gateway/core/directory.h"
#include "gateway/core/office/office.h"
#include "projections/chain/chain.h"
#include "projections/memo.h"
#include "projections/offers/offers.h"
#include "projections/overlay.h"
#include "schemas/organisation.h"

namespace baize::core {
namespace {

using chain::Topic;

class NoHistory final : public baize::History {
  std::vector<Draft> events_of(Position) override { return {}; }
};

void lay_out(Rows& rows, Directory& directory) {
  for (const auto& entry : directory.all(Topic::peer))
    rows.put(organisation::Venue{entry.peer->id, entry.peer->name, entry.peer->code});
  for (const auto& entry : directory.all(Topic::game_type)) rows.put(*entry.game_type);
  for (const auto& entry : directory.all(Topic::tariff)) rows.put(*entry.tariff);
  for (const auto& entry : directory.all(Topic::tier)) rows.put(*entry.tier);
  for (const auto& entry : directory.all(Topic::campaign)) {
    const offers::Campaign& campaign = *entry.campaign;
    offers::CampaignSaved saved{campaign.id, campaign};
    if (campaign.is_active && campaign.code)
      saved.handle = offers::code_handle(blind, *campaign.code);
    reduce(rows, {}, saved);
  }
}

sync::Entry entry_for(Ref event) {
  if (const auto* saved = event.get_if<spread::GameTypeSaved>())
    return {.topic = Topic::game_type,
            .id = id_cast(saved->game_type_id),
            .game_type = saved->game_type};
  if (const auto* saved = event.get_if<hall::TariffSaved>())
    return {.topic = Topic::tariff, .id = id_cast(saved->tariff_id), .tariff = saved->tariff};
  if (const auto* saved = event.get_if<offers::TierSaved>())
    return {.topic = Topic::tier, .id = id_cast(saved->tier_id), .tier = saved->tier};
  const auto* saved = event.get_if<offers::CampaignSaved>();
  ensure(saved != nullptr, "head office recorded what is no standard");
  return {.topic = Topic::campaign, .id = id_cast(saved->campaign_id), .campaign = saved->campaign};
}

}  // namespace

Outcome<Value> run_on_standards(Visit& at, const gateway::Route& route, const void* input) {
  Directory directory(at.database, at.organisation());
  if (route.is_decided()) directory.lock();
  const pg::Row known = at.database.get(
      "SELECT currency, ids_given, now() FROM baize_core.organisations WHERE id = $1",
      at.organisation());
  const NoRows none;
  Overlay rows(&none);
  lay_out(rows, directory);

  Blind secrets;
  Memo memo;
  NoHistory history;
  std::vector<Draft> drafts;
  const Instant now = known["now"].instant();
  // By the clock too, so that a database restored from a backup gives out no id that a venue has.
  const Position last_id = std::max(known["ids_given"].number(), in_seconds(now - Instant{}));
  Context context({catalogue(), rows, secrets, memo, history, drafts, last_id},
                  {.actor_id = id_cast<ActorId>(chain::head_office),
                   .venue_id = id_cast<VenueId>(chain::head_office),
                   .at = now,
                   .day = utc_day(now),
                   .authority = {true}});
  if (!route.is_decided()) return route.query(context, input);
  if (known["currency"].is_null()) {
    return refuse(Refusal::not_found, {.field = "venue_id"},
                  "No venue has called yet, so the organisation has no currency.");
  }

  auto reply = route.rule.decide(context, input);
  if (!reply) return reply;
  for (const Draft& draft : drafts) {
    sync::Entry entry = entry_for(draft.event.ref());
    entry.by_head_office = true;
    entry.currency = known["currency"].text();
    directory.file({std::move(entry)});
  }
  at.database.run("UPDATE baize_core.organisations SET ids_given = $2 WHERE id = $1",
                  at.organisation(), context.next_position() - 1);
  return reply;
}

}  // namespace baize::core
