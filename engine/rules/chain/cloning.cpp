// Tables are new things, with new ids. The rest keeps its id, so what refers to it still does.

#include <map>

#include "engine/rules/chain/rules.h"
#include "schemas/organisation.h"

namespace baize::chain {
namespace {

using Renaming = std::map<AnyId, AnyId>;

void rename(sync::Pattern& pattern, const Renaming& names) {
  visit_values(pattern, Kind::id, [&](const Field& field, const void* value) {
    const auto found = names.find({static_cast<std::uint64_t>(field.load(value))});
    if (found != names.end())
      field.store(const_cast<void*>(value), static_cast<std::int64_t>(found->second.bits));
  });
}

/// Records those that the books lack.
template <class Row, class Save>
void add_missing(Context& at, const std::vector<Row>& rows, Save saved) {
  for (const Row& row : rows) {
    if (!at.rows.lookup(Row::schema, row.own_key())) at.record(saved(row));
  }
}

void add_tables(Context& at, sync::Pattern& pattern) {
  for (const cash::Setup& table : pattern.cash_tables)
    at.record(cash::TableAdded{at.new_id<CashTableId>(), table.table_number, table.notes});
  Renaming names;
  for (const hall::HallTable& table : pattern.hall_tables) {
    const auto id = at.new_id<HallTableId>();
    names[id_cast(table.id)] = id_cast(id);
    at.record(hall::TableSaved{id, table.setup});
  }
  rename(pattern, names);
}

bool has_tables(const RowSource& rows, VenueId venue) {
  const auto* floor = rows.find<cash::Floor>(venue);
  return (floor && !floor->table_ids.empty()) || rows.find<hall::Hall>(venue);
}

}  // namespace

Outcome<void> adopt_pattern(Context& at, VenueId venue, sync::Pattern pattern) {
  if (at.rows.find<Cloned>(venue)) return {};
  if (!at.rows.find<organisation::Venue>(venue)) return not_found("venue_id");
  if (has_tables(at.rows, venue)) return refuse(Refusal::venue_not_new);
  at.go_to(venue);
  const VenueId source = pattern.source_id;
  rename(pattern, {{id_cast(source), id_cast(venue)}});

  add_missing(at, pattern.rake_structures,
              [](const auto& it) { return spread::RakeStructureSaved{it.id, it}; });
  add_missing(at, pattern.tariffs,
              [](const auto& it) { return hall::TariffSaved{it.id, it.name, it}; });
  add_tables(at, pattern);
  add_missing(at, pattern.packages,
              [](const auto& it) { return hall::PackageSaved{it.id, it.name, it}; });
  add_missing(at, pattern.items, [](const auto& it) { return offers::ItemSaved{it.id, it}; });
  add_missing(at, pattern.tiers, [](const auto& it) { return offers::TierSaved{it.id, it}; });
  add_missing(at, pattern.top_up_offers,
              [](const auto& it) { return offers::TopUpOfferSaved{it.id, it}; });
  add_missing(at, pattern.parts, [](const auto& it) { return formats::PartSaved{it.name, it}; });
  add_missing(at, pattern.templates,
              [](const auto& it) { return formats::TemplateSaved{it.name, it}; });
  for (const offers::Campaign& campaign : pattern.campaigns) {
    if (at.rows.find<offers::Campaign>(campaign.id)) continue;
    if (auto adopted = adopt_campaign(at, campaign); !adopted) return adopted;
  }

  if (pattern.cash_room) at.record(spread::SettingsChanged{*pattern.cash_room});
  if (pattern.terms) {
    const auto* own = at.rows.find<terms::Settings>(venue);
    pattern.terms->address = own ? own->address : "";
    at.record(terms::SettingsChanged{*pattern.terms});
  }
  at.record(VenueCloned{source});
  return {};
}

}  // namespace baize::chain
