#include <algorithm>
#include <set>

#include "engine/rules/guards.h"
#include "engine/rules/offers/rules.h"
#include "engine/rules/terms/rules.h"
#include "events/text.h"

namespace baize::offers {
namespace {

constexpr std::int64_t most_items = 5000;

/// Modifiers are chosen by name.
template <class Named>
bool are_told_apart(const std::vector<Named>& all) {
  std::set<std::string> names;
  return std::ranges::all_of(
      all, [&](const Named& one) { return names.insert(folded(one.name)).second; });
}

Outcome<void> check_groups(const std::vector<ModifierGroup>& groups) {
  if (!are_told_apart(groups)) return refuse(Refusal::name_in_use, {.field = "groups.name"});
  for (const ModifierGroup& group : groups) {
    if (!are_told_apart(group.modifiers))
      return refuse(Refusal::name_in_use, {.field = "groups.modifiers.name"});
    const std::int64_t most = std::min(group.most, std::ssize(group.modifiers));
    if (group.least > most) return invalid("groups.least", Cause::too_large, most);
  }
  return {};
}

bool is_in_a_combo(const Reading& at, ItemId id) {
  return std::ranges::any_of(at.rows.scan(under<Item>(), no_limit), [&](const Item* other) {
    return std::ranges::count(other->components, id, &Component::item_id) > 0;
  });
}

Outcome<void> check_components(const Reading& at, const Item& item) {
  const auto nested = [] {
    return refuse(Refusal::invalid_request, {.field = "components", .cause = Cause::not_allowed},
                  "A combo cannot be a part of a combo.");
  };
  for (const Component& component : item.components) {
    const auto* part = at.rows.find<Item>(component.item_id);
    if (!part) return not_found("components.item_id");
    if (part->id == item.id || !part->components.empty()) return nested();
    if (std::ranges::count(item.components, part->id, &Component::item_id) > 1)
      return invalid("components.item_id", Cause::duplicate_field);
  }
  if (!item.components.empty() && is_in_a_combo(at, item.id)) return nested();
  return {};
}

Outcome<Item> save_item(Context& at, const Item& item) {
  const bool has_other_prices = item.points_price || item.stamps_price;
  if (!item.price && (!has_other_prices || !item.bands.empty()))
    return invalid("price", Cause::missing);
  return check_groups(item.groups)
      .and_then([&] { return check_components(at, item); })
      .and_then([&] { return terms::check_bands(item.bands); })
      .map([&] {
        at.record(ItemSaved{item.id, item});
        return item;
      });
}

}  // namespace

Outcome<Item> add_item(Context& at, const AddItem& command) {
  return has_room(at, under<Item>(), "items", most_items).and_then([&] {
    return save_item(
        at, {at.new_id<ItemId>(), command.name, command.category.value_or(""), command.price,
             command.points_price, command.stamps_price, command.tax_rate, command.tax_inclusive,
             true, command.description.value_or(""), command.groups, command.components,
             command.bands, command.staff_only});
  });
}

Outcome<Item> change_item(Context& at, const ChangeItem& command) {
  const auto* was = at.rows.find<Item>(command.item_id);
  if (!was) return not_found("item_id");
  Item item = *was;
  for (const ItemField field : command.clear) {
    if (field == ItemField::price) item.price.reset();
    if (field == ItemField::tax_rate) item.tax_rate.reset();
    if (field == ItemField::tax_inclusive) item.tax_inclusive.reset();
  }
  change(item.name, command.name);
  change(item.category, command.category);
  change(item.price, command.price);
  change_or_clear(item.points_price, command.points_price);
  change_or_clear(item.stamps_price, command.stamps_price);
  change(item.tax_rate, command.tax_rate);
  if (command.tax_inclusive.has_value()) item.tax_inclusive = command.tax_inclusive;
  change(item.is_active, command.is_active);
  change(item.description, command.description);
  change(item.groups, command.groups);
  change(item.components, command.components);
  change(item.bands, command.bands);
  change(item.staff_only, command.staff_only);
  return save_item(at, item);
}

}  // namespace baize::offers
