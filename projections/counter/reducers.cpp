#include "projections/rows.h"
#include "schemas/counter.h"

namespace baize::counter {
namespace {

Stock& stock_row(Rows& rows, const Stamp& stamp, ItemId item) {
  return rows.edit_or_add(Stock{stamp.venue_id, item});
}

OrderLine& amend(Rows& rows, const Stamp& stamp, OrderId id, std::int64_t line) {
  auto& order = rows.edit<Order>(id);
  order.amended = stamp.position;
  return order.lines.at(line - 1);
}

}  // namespace

void reduce(Rows& rows, const Stamp& stamp, const OrderPlaced& event) {
  rows.put(Order{event.order_id, stamp.venue_id, event.number, stamp.at, event.spot,
                 event.invoice_id, event.by_phone, event.lines});
  rows.put(OrderOn{stamp.venue_id, stamp.day, event.number, event.order_id});
  rows.put(LastOrder{event.invoice_id, event.order_id});
  if (event.holder) rows.put(Tab{stamp.venue_id, *event.holder, event.invoice_id});
}

void reduce(Rows& rows, const Stamp& stamp, const OrderChanged& event) {
  amend(rows, stamp, event.order_id, event.line) = event.now;
}

void reduce(Rows& rows, const Stamp& stamp, const OrderVoided& event) {
  OrderLine& line = amend(rows, stamp, event.order_id, event.line);
  line.quantity -= event.quantity;
  line.voided += event.quantity;
}

void reduce(Rows& rows, const Stamp& stamp, const StockMoved& event) {
  stock_row(rows, stamp, event.item_id).quantity = event.left;
  rows.put(Movement{stamp.venue_id, event.item_id, stamp.position, stamp.at, stamp.actor_id,
                    event.reason, event.change, event.left, event.invoice_id, event.note});
}

void reduce(Rows& rows, const Stamp& stamp, const LowMarkSet& event) {
  stock_row(rows, stamp, event.item_id).low_at = event.low_at;
}

void reduce(Rows& rows, const Stamp& stamp, const TrackingStopped& event) {
  stock_row(rows, stamp, event.item_id).quantity.reset();
}

void reduce(Rows& rows, const Stamp& stamp, const ItemSoldOut& event) {
  stock_row(rows, stamp, event.item_id).sold_out = true;
}

void reduce(Rows& rows, const Stamp& stamp, const ItemBack& event) {
  stock_row(rows, stamp, event.item_id).sold_out = false;
}

void reduce(Rows& rows, const Stamp& stamp, const StickerIssued& event) {
  rows.put(Sticker{event.sticker_id, stamp.venue_id, event.table_id});
  rows.put(StickerOn{event.table_id, event.sticker_id});
}

void reduce(Rows& rows, const Stamp&, const StickerRevoked& event) {
  auto& sticker = rows.edit<Sticker>(event.sticker_id);
  sticker.is_revoked = true;
  rows.erase<StickerOn>(sticker.table_id);
}

}  // namespace baize::counter
