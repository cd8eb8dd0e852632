#include <fmt/core.h>

#include "engine/rules/cash/rules.h"
#include "engine/rules/hall/rules.h"
#include "engine/rules/organisation/rules.h"
#include "engine/rules/setup/rules.h"
#include "engine/rules/spread/rules.h"
#include "engine/rules/staff/rules.h"

namespace baize::setup {
namespace {

Outcome<void> add_cue_tables(Context& at, const TableGroup& group, const GroupRate& rate) {
  const auto tariff = hall::add_tariff(at, {.name = group.type, .hourly_rate = rate.hourly_rate});
  if (!tariff) return refusal_of(tariff);
  for (std::int64_t number = 1; number <= group.count; ++number) {
    const auto table = hall::add_table(at, {.name = fmt::format("{} {}", group.type, number),
                                            .tariff_id = tariff->id,
                                            .type = group.type});
    if (!table) return refusal_of(table);
  }
  return {};
}

Outcome<void> add_poker_tables(Context& at, std::int64_t count, const RatesAnswer& rates) {
  for (std::int64_t number = 1; number <= count; ++number) {
    if (const auto table = cash::add_table(at, {.table_number = number}); !table)
      return refusal_of(table);
  }
  if (!rates.percentage) return {};
  const auto rake = spread::add_rake_structure(at, {.name = "Rake",
                                                    .type = spread::RakeType::percentage,
                                                    .percentage = rates.percentage,
                                                    .cap = rates.cap,
                                                    .no_flop_no_drop = true});
  if (!rake) return refusal_of(rake);
  const auto settings = spread::change_settings(at, {.default_rake_id = rake->id});
  if (!settings) return refusal_of(settings);
  return {};
}

Outcome<void> add_planned_tables(Context& at, const TablesAnswer& tables,
                                 const RatesAnswer& rates) {
  for (std::size_t group = 0; group < tables.cue_tables.size(); ++group) {
    auto added = add_cue_tables(at, tables.cue_tables[group], rates.hourly_rates.at(group));
    if (!added) return added;
  }
  return add_poker_tables(at, tables.poker_tables, rates);
}

}  // namespace

Outcome<staff::User> furnish(Context& at, const Plan& plan) {
  const VenueAnswer& venue = plan.venue.value();
  const auto named = organisation::change_venue(at, {venue.name, venue.zone, venue.day_starts_at});
  if (!named) return refusal_of(named);
  const Kinds& kinds = plan.kinds.value();
  at.record(KindsChosen{kinds.home_game, kinds.poker_room, kinds.cue_hall});
  const auto added = add_planned_tables(at, plan.tables.value_or(TablesAnswer{}),
                                        plan.rates.value_or(RatesAnswer{}));
  if (!added) return refusal_of(added);
  return staff::add_user(at, {plan.owner_email.value(), staff::Role::owner});
}

}  // namespace baize::setup
