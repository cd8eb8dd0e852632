#include "projections/counter/counter.h"

#include "engine/rules/counter/rules.h"
#include "gateway/routes/areas.h"

namespace baize::gateway {

void add_counter_routes(Routes& table) {
  using namespace counter;
  table.query("/api/v1/menu", readers, show_menu).live("/ws/menu");

  table.query("/api/v1/orders", readers, list_orders).live("/ws/orders");
  table.command("POST", "/api/v1/orders", operators, place_order);
  table.query("/api/v1/orders/{order_id}", readers, show_order);
  table.command("PUT", "/api/v1/orders/{order_id}/lines/{line}", operators, change_order);
  table.command("POST", "/api/v1/orders/{order_id}/lines/{line}/void", operators, void_order);
  table.command("POST", "/api/v1/orders/{order_id}/reprint", operators, reprint_order);
  table.query("/api/v1/tabs", readers, list_tabs).live("/ws/tabs");

  table.query("/api/v1/stock", readers, list_stock);
  table.command("PUT", "/api/v1/stock/{item_id}", managers, count_stock);
  table.command("DELETE", "/api/v1/stock/{item_id}", managers, stop_tracking);
  table.query("/api/v1/stock/{item_id}/movements", readers, list_movements);
  table.command("POST", "/api/v1/stock/{item_id}/movements", operators, move_stock);
  table.command("POST", "/api/v1/stock/{item_id}/sold-out", operators, mark_sold_out);

  table.query("/api/v1/stickers", managers, list_stickers);
  table.command("POST", "/api/v1/stickers", managers, issue_sticker);
  table.command("DELETE", "/api/v1/stickers/{sticker_id}", managers, revoke_sticker);
  table.query("/api/v1/stickers/{sticker_id}/menu", readers, show_phone_menu)
      .shareable("sticker_id");
  table.command("POST", "/api/v1/stickers/{sticker_id}/orders", operators, order_by_phone)
      .shareable("sticker_id");
}

}  // namespace baize::gateway
