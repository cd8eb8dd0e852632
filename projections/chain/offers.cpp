#include "projections/chain/offers.h"

#include "projections/chain/chain.h"
#include "schemas/organisation.h"
#include "schemas/players.h"

namespace baize::chain {
namespace {

/// A person with twenty cards and every text at its longest takes some 20 KB.
constexpr std::size_t most_offer_bytes = 400'000;
constexpr std::size_t most_offers = 200;
constexpr std::size_t most_frozen_counted = 10'000;

std::optional<std::string> opened(const Secrets& secrets, const std::optional<Sealed>& sealed) {
  return sealed ? secrets.open(*sealed) : std::nullopt;
}

std::size_t weight_of(const sync::Entry& entry) {
  std::size_t bytes = 0;
  visit_values(entry, Kind::text, [&](const Field&, const void* text) {
    bytes += static_cast<const std::string*>(text)->size();
  });
  return bytes;
}

sync::Entry entry_for(const Reading& at, const Change& change) {
  if (change.aspect == Aspect::game_type) {
    return {.topic = Topic::game_type,
            .id = change.subject_id,
            .game_type = at.rows.get<spread::GameType>(id_cast<GameTypeId>(change.subject_id))};
  }
  return {.topic = Topic::person,
          .id = change.subject_id,
          .person = person_of(at, id_cast<PlayerId>(change.subject_id))};
}

/// An event's changes go together.
std::vector<sync::Offer> offers_after(const Reading& at, Position offered) {
  std::vector<sync::Offer> offers;
  for (std::size_t bytes = 0; offers.size() < most_offers && bytes < most_offer_bytes;) {
    const auto next = at.rows.scan(under<Change>().above(offered), 1);
    if (next.empty()) break;
    offered = next.front()->position;
    for (const Change* change : at.rows.scan(under<Change>(offered), no_limit))
      bytes += weight_of(offers.emplace_back(sync::Offer{*change, entry_for(at, *change)}).entry);
  }
  return offers;
}

std::int64_t tables_at(const RowSource& rows, VenueId venue) {
  const auto* floor = rows.find<cash::Floor>(venue);
  const auto* hall = rows.find<hall::Hall>(venue);
  return (floor ? std::ssize(floor->table_ids) : 0) + (hall ? std::ssize(hall->table_ids) : 0);
}

template <class Row, class... Prefix>
std::vector<Row> all_of(const RowSource& rows, Prefix... prefix) {
  return copies(rows.scan(under<Row>(prefix...), no_limit));
}

}  // namespace

sync::Call call_of(const Reading& at, std::optional<Position> offered) {
  const auto& books = at.rows.get<organisation::Organisation>();
  const auto frozen = under<roaming::Frozen>().keys;
  sync::Call call{.eras = at.rows.get<Lineage>().eras,
                  .currency = books.currency,
                  .exponent = books.exponent,
                  .frozen_wallets = std::ssize(
                      at.rows.keys(roaming::Frozen::schema, frozen, most_frozen_counted)),
                  .offers_after = offered.value_or(0)};
  for (const VenueId id : books.venue_ids) {
    const auto& venue = at.rows.get<organisation::Venue>(id);
    call.venues.push_back(
        {id, venue.code, venue.name, venue.zone, venue.day_starts_at, tables_at(at.rows, id)});
  }
  if (const auto* membership = at.rows.find<Membership>()) {
    call.version = membership->version;
    call.postponed = membership->postponed;
  }
  if (offered) call.offers = offers_after(at, *offered);
  return call;
}

sync::Person person_of(const Reading& at, PlayerId id) {
  const auto& player = at.rows.get<players::Player>(id);
  const VenueId home = home_of(at.rows, id).value_or(own_seat(at.rows));
  if (player.erased) return {.home_id = home, .erased = true};

  sync::Person person{.home_id = home,
                      .name = at.secrets.name(player.name),
                      .email = opened(at.secrets, player.email),
                      .phone = opened(at.secrets, player.phone),
                      .nickname = opened(at.secrets, player.nickname),
                      .tier_id = player.tier_id,
                      .tier_until = player.tier_until,
                      .bar_reason = opened(at.secrets, player.bar_reason),
                      .excluded_until = player.excluded_until,
                      .legal_hold = opened(at.secrets, player.legal_hold),
                      .merged_into = player.merged_into};
  for (const players::Card& card : player.cards)
    person.cards.push_back({card.id, at.secrets.name(card.number), card.is_qr});
  return person;
}

sync::Pattern pattern_of(const RowSource& rows, VenueId venue) {
  sync::Pattern pattern{.source_id = venue,
                        .rake_structures = all_of<spread::RakeStructure>(rows),
                        .tariffs = all_of<hall::Tariff>(rows, venue),
                        .packages = all_of<hall::Package>(rows, venue),
                        .items = all_of<offers::Item>(rows),
                        .tiers = all_of<offers::Tier>(rows),
                        .campaigns = all_of<offers::Campaign>(rows),
                        .top_up_offers = all_of<offers::TopUpOffer>(rows),
                        .parts = all_of<formats::Part>(rows),
                        .templates = all_of<formats::Template>(rows)};
  std::erase_if(pattern.campaigns, [](const auto& campaign) { return !campaign.is_active; });
  if (const auto* terms = rows.find<terms::Settings>(venue)) pattern.terms = *terms;
  if (const auto* room = rows.find<spread::Settings>(venue)) pattern.cash_room = *room;
  if (const auto* floor = rows.find<cash::Floor>(venue)) {
    for (const CashTableId id : floor->table_ids)
      pattern.cash_tables.push_back(rows.get<cash::CashTable>(id).setup);
  }
  if (const auto* hall = rows.find<hall::Hall>(venue)) {
    for (const HallTableId id : hall->table_ids)
      pattern.hall_tables.push_back(rows.get<hall::HallTable>(id));
  }
  return pattern;
}

}  // namespace baize::chain
