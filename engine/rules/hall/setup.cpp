#include <algorithm>

#include "engine/rules/guards.h"
#include "engine/rules/hall/rules.h"
#include "engine/rules/terms/rules.h"
#include "events/text.h"
#include "projections/hall/hall.h"

namespace baize::hall {
namespace {

constexpr std::int64_t most_tariffs = 200;
constexpr std::int64_t most_packages = 200;
constexpr std::int64_t most_tables = 500;

template <class Command>
Outcome<Tariff> save(Context& at, Tariff tariff, const Command& command) {
  change(tariff.grace_seconds, command.grace_seconds);
  change(tariff.minimum_minutes, command.minimum_minutes);
  change(tariff.block_minutes, command.block_minutes);
  if (const auto sound = terms::check_bands(tariff.bands); !sound) return refusal_of(sound);
  at.record(TariffSaved{tariff.id, tariff.name, tariff});
  return tariff;
}

Outcome<Package> save(Context& at, const Package& package) {
  for (const HallTableId table : package.table_ids) {
    if (!find_table(at, table)) return not_found("table_ids");
  }
  at.record(PackageSaved{package.id, package.name, package});
  return package;
}

Outcome<TableView> save(Context& at, HallTableId id, const Setup& setup) {
  if (!at.rows.find<Tariff>(at.venue_id, setup.tariff_id)) return not_found("tariff_id");
  const auto has_its_name = [&](const HallTable* other) {
    return other->id != id && folded(other->setup.name) == folded(setup.name);
  };
  if (std::ranges::any_of(tables_of(at), has_its_name)) return refuse(Refusal::name_in_use);
  at.record(TableSaved{id, setup});
  return show_table(at, {id});
}

}  // namespace

Outcome<Tariff> add_tariff(Context& at, const AddTariff& command) {
  return has_room(at, under<Tariff>(at.venue_id), "tariffs", most_tariffs).and_then([&] {
    return save(at,
                Tariff{at.new_id<TariffId>(), at.venue_id, command.name, command.hourly_rate,
                       command.bands},
                command);
  });
}

Outcome<Tariff> change_tariff(Context& at, const ChangeTariff& command) {
  const auto* was = at.rows.find<Tariff>(at.venue_id, command.tariff_id);
  if (!was) return not_found("tariff_id");
  if (const auto ours = is_ours_to_change(at, was->id); !ours) return refusal_of(ours);
  Tariff tariff = *was;
  change(tariff.name, command.name);
  change(tariff.hourly_rate, command.hourly_rate);
  change(tariff.bands, command.bands);
  return save(at, tariff, command);
}

Outcome<Package> add_package(Context& at, const AddPackage& command) {
  return has_room(at, under<Package>(at.venue_id), "packages", most_packages).and_then([&] {
    return save(at, {at.new_id<PackageId>(), at.venue_id, command.name, command.minutes,
                     command.price, command.tax_rate, command.table_ids, true});
  });
}

Outcome<Package> change_package(Context& at, const ChangePackage& command) {
  const auto* was = at.rows.find<Package>(at.venue_id, command.package_id);
  if (!was) return not_found("package_id");
  Package package = *was;
  change(package.name, command.name);
  change(package.minutes, command.minutes);
  change(package.price, command.price);
  if (command.clear_tax_rate && command.tax_rate) return invalid("tax_rate", Cause::not_allowed);
  if (command.clear_tax_rate) package.tax_rate.reset();
  change(package.tax_rate, command.tax_rate);
  change(package.table_ids, command.table_ids);
  change(package.is_active, command.is_active);
  return save(at, package);
}

Outcome<TableView> add_table(Context& at, const AddTable& command) {
  if (std::ssize(tables_of(at)) >= most_tables) return limit_reached("tables", most_tables);
  return save(at, at.new_id<HallTableId>(),
              {command.name, command.type.value_or(""), command.zone.value_or(""),
               command.tariff_id, command.hourly_rate});
}

Outcome<TableView> change_table(Context& at, const ChangeTable& command) {
  const auto table = find_table(at, command.table_id);
  if (!table) return refusal_of(table);
  Setup setup = (*table)->setup;
  change(setup.name, command.name);
  change(setup.type, command.type);
  change(setup.zone, command.zone);
  change(setup.tariff_id, command.tariff_id);
  change_or_clear(setup.hourly_rate, command.hourly_rate);
  return save(at, command.table_id, setup);
}

Outcome<TableView> mark_table(Context& at, const MarkTable& command) {
  const auto table = find_table(at, command.table_id);
  if (!table) return refusal_of(table);
  if (command.status == TableStatus::occupied || command.status == TableStatus::checkedout) {
    return invalid("status", Cause::not_allowed);
  }
  if ((*table)->session_id) return refuse(Refusal::table_not_available);

  at.record(TableMarked{command.table_id, command.status, command.note.value_or("")});
  return show_table(at, {command.table_id});
}

}  // namespace baize::hall
