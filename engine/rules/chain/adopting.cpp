#include <algorithm>

#include "engine/rules/chain/rules.h"
#include "engine/rules/offers/rules.h"
#include "projections/chain/chain.h"
#include "projections/offers/offers.h"
#include "projections/organisation/organisation.h"
#include "projections/spread/spread.h"

namespace baize::chain {
namespace {

template <class Row>
bool is_news(const Row* was, const Row& now) {
  return !was || *was != now;
}

void adopt_peer(Context& at, const Peer& peer) {
  const auto* was = at.rows.find<Peer>(peer.id);
  if (at.rows.find<organisation::Venue>(peer.id) || !is_news(was, peer)) return;
  const std::size_t known = was ? was->forks.size() : peer.forks.size();
  at.record(PeerSaved{peer.id, peer});
  if (peer.id == peer.seat_id && known < peer.forks.size()) {
    at.record(
        roaming::NotesReopened{peer.id, std::ranges::min(std::span(peer.forks).subspan(known))});
  }
}

void adopt_game_type(Context& at, const sync::Adopt& command) {
  const spread::GameType& type = command.entry.game_type.value();
  if (!command.entry.by_head_office && is_ahead(at, command, Aspect::game_type)) return;
  if (is_news(spread::find_game_type(at.rows, type.id), type))
    at.record(spread::GameTypeSaved{type.id, type});
}

void adopt_tariff(Context& at, hall::Tariff tariff) {
  for (const VenueId venue : std::vector(at.rows.get<organisation::Organisation>().venue_ids)) {
    at.go_to(tariff.venue_id = venue);
    if (is_news(at.rows.find<hall::Tariff>(venue, tariff.id), tariff))
      at.record(hall::TariffSaved{tariff.id, tariff.name, tariff});
  }
}

void adopt_tier(Context& at, const offers::Tier& tier) {
  if (is_news(at.rows.find<offers::Tier>(tier.id), tier))
    at.record(offers::TierSaved{tier.id, tier});
}

void adopt_freeze(Context& at, const sync::Entry& entry) {
  const auto player = id_cast<PlayerId>(entry.id);
  const auto* review = at.rows.find<roaming::Review>(player);
  if (!review || review->version < entry.version)
    at.record(roaming::WalletFrozen{player, entry.freeze.value().difference, entry.version});
}

Outcome<void> take_in(Context& at, const sync::Adopt& command) {
  const sync::Entry& entry = command.entry;
  switch (entry.topic) {
    case Topic::peer:
      adopt_peer(at, entry.peer.value());
      break;
    case Topic::game_type:
      adopt_game_type(at, command);
      break;
    case Topic::tariff:
      adopt_tariff(at, entry.tariff.value());
      break;
    case Topic::tier:
      adopt_tier(at, entry.tier.value());
      break;
    case Topic::freeze:
      adopt_freeze(at, entry);
      break;
    case Topic::campaign:
      return adopt_campaign(at, entry.campaign.value());
    case Topic::person:
      return adopt_person(at, command);
    case Topic::pattern:
      return adopt_pattern(at, id_cast<VenueId>(entry.id), entry.pattern.value());
  }
  return {};
}

}  // namespace

bool is_ahead(const Reading& at, const sync::Adopt& command, Aspect aspect, AnyId part) {
  const auto* change = at.rows.find<LastChange>(command.entry.id, aspect, part);
  return change && change->position > command.offered;
}

Outcome<void> adopt_campaign(Context& at, offers::Campaign campaign) {
  const auto* was = at.rows.find<offers::Campaign>(campaign.id);
  campaign.uses = was ? was->uses : 0;
  campaign.given = was ? was->given : Money{};
  if (!is_news(was, campaign)) return {};

  if (const auto* rival = offers::rival_of(at, campaign)) {
    offers::Campaign stopped = *rival;
    stopped.is_active = false;
    if (const auto saved = offers::save_campaign(at, stopped); !saved) return refusal_of(saved);
  }
  return offers::save_campaign(at, campaign).map([](const offers::Campaign&) {});
}

Outcome<Nothing> adopt(Context& at, const sync::Adopt& command) {
  const sync::Entry& entry = command.entry;
  const bool has_prices = entry.tariff || entry.tier || entry.campaign;
  if (has_prices && entry.currency != organisation::currency_of(at.rows).code) return Nothing{};

  if (const auto taken = take_in(at, command); !taken) return refusal_of(taken);
  if (entry.by_head_office && !at.rows.find<Standard>(entry.id)) at.record(StandardSet{entry.id});
  return Nothing{};
}

}  // namespace baize::chain
