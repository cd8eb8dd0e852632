#include <algorithm>

#include "projections/counter/counter.h"
#include "projections/offers/offers.h"
#include "projections/offers/prices.h"

namespace baize::counter {

std::vector<Portion> portions_of(const RowSource& rows, const offers::Item& item) {
  std::vector<Portion> portions;
  for (const offers::Component& component : item.components) {
    const auto& part = rows.get<offers::Item>(component.item_id);
    portions.push_back({part.id, part.name, part.category, component.quantity});
  }
  return portions;
}

bool is_sold_out(const Reading& at, const offers::Item& item) {
  const auto is_marked = [&](ItemId id) { return stock_of(at, id).sold_out; };
  return is_marked(item.id) ||
         std::ranges::any_of(item.components, is_marked, &offers::Component::item_id);
}

std::optional<std::int64_t> stock_for(const Reading& at, const offers::Item& item) {
  auto least = stock_of(at, item.id).quantity;
  for (const offers::Component& component : item.components) {
    const auto held = stock_of(at, component.item_id).quantity;
    if (!held) continue;
    const std::int64_t makes = *held / component.quantity;
    least = std::min(makes, least.value_or(makes));
  }
  return least;
}

Outcome<Menu> show_menu(const Reading& at, const ShowMenu&) {
  Menu menu;
  const auto catalogue = offers::list_items(at, {});
  for (const offers::Item& item : catalogue->items) {
    const auto price = offers::price_at(at, item, at.now);
    if (!item.is_active || !price) continue;
    menu.dishes.push_back({item.id, item.name, item.category, item.description, *price,
                           price == item.price ? std::nullopt : item.price, item.groups,
                           portions_of(at.rows, item), is_sold_out(at, item), stock_for(at, item)});
  }
  return menu;
}

}  // namespace baize::counter
