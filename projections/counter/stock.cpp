#include "projections/counter/counter.h"
#include "projections/offers/offers.h"
#include "projections/staff/staff.h"

namespace baize::counter {
namespace {

bool is_low(const Stock& stock) { return stock.quantity && *stock.quantity <= stock.low_at; }

}  // namespace

Stock stock_of(const Reading& at, ItemId item) {
  const auto* stock = at.rows.find<Stock>(at.venue_id, item);
  return stock ? *stock : Stock{at.venue_id, item};
}

StockView view_of(const Reading& at, const offers::Item& item) {
  const Stock stock = stock_of(at, item.id);
  return {item.id,      item.name,     item.category, stock.quantity,
          stock.low_at, is_low(stock), stock.sold_out};
}

std::vector<StockView> low_stock(const Reading& at) {
  std::vector<StockView> low;
  for (const Stock* stock : at.rows.scan(under<Stock>(at.venue_id), no_limit)) {
    if (!is_low(*stock)) continue;
    const auto& item = at.rows.get<offers::Item>(stock->item_id);
    if (item.is_active) low.push_back(view_of(at, item));
  }
  return low;
}

Outcome<StockList> list_stock(const Reading& at, const ListStock&) {
  StockList list;
  const auto catalogue = offers::list_items(at, {});
  for (const offers::Item& item : catalogue->items) {
    if (item.is_active) list.items.push_back(view_of(at, item));
  }
  return list;
}

Outcome<MovementPage> list_movements(const Reading& at, const ListMovements& query) {
  if (!at.rows.find<offers::Item>(query.item_id)) return not_found("item_id");
  MovementPage page;
  for (const Movement* movement :
       newest<Movement>(at.rows, query.before, query.limit + 1, at.venue_id, query.item_id)) {
    const AnyId actor = id_cast(movement->actor_id);
    auto by = staff::label_actor(at.rows, at.secrets, actor);
    if (!by) by = label_sticker(at.rows, at.secrets, actor);
    page.movements.push_back({*movement, by.value_or("")});
  }
  if (cut_to_page(page.movements, query.limit)) page.next = page.movements.back().movement.position;
  return page;
}

}  // namespace baize::counter
