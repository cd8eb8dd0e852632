#include <map>

#include "engine/rules/counter/rules.h"
#include "engine/rules/guards.h"
#include "projections/counter/counter.h"

namespace baize::counter {
namespace {

void move_if_tracked(Context& at, ItemId item, std::int64_t change, InvoiceId invoice) {
  const auto held = stock_of(at, item).quantity;
  if (!held || change == 0) return;
  at.record(StockMoved{item, change < 0 ? Reason::sale : Reason::voided, change, *held + change,
                       invoice});
}

void move_till_lines(Context& at, const invoice::Invoice& sale, int sign) {
  std::map<ItemId, std::int64_t> sold;
  for (const invoice::Line& line : sale.bill.lines) {
    if (!line.item_id || line.order_id) continue;
    sold[*line.item_id] += line.quantity;
    for (const offers::Component& part : at.rows.get<offers::Item>(*line.item_id).components)
      sold[part.item_id] += part.quantity * line.quantity;
  }
  const InvoiceId id = sale.id;
  for (const auto& [item, quantity] : sold) move_if_tracked(at, item, sign * quantity, id);
}

/// Runs `change` on an item's stock, and gives that as it then is.
template <class Change>
Outcome<StockView> with_stock(Context& at, ItemId id, Change change) {
  const auto* item = at.rows.find<offers::Item>(id);
  if (!item) return not_found("item_id");
  change(stock_of(at, id));
  return view_of(at, *item);
}

}  // namespace

void draw_stock(Context& at, const OrderLine& line, std::int64_t quantity, InvoiceId invoice) {
  move_if_tracked(at, line.item_id, -quantity, invoice);
  for (const Portion& portion : line.portions)
    move_if_tracked(at, portion.item_id, -quantity * portion.quantity, invoice);
}

void draw_stock(Context& at, const invoice::Invoice& sale) { move_till_lines(at, sale, -1); }
void restock(Context& at, const invoice::Invoice& sale) { move_till_lines(at, sale, 1); }

Outcome<StockView> count_stock(Context& at, const CountStock& command) {
  return with_stock(at, command.item_id, [&](const Stock& was) {
    if (command.low_at.value_or(was.low_at) != was.low_at)
      at.record(LowMarkSet{was.item_id, *command.low_at});
    at.record(StockMoved{was.item_id,
                         Reason::count,
                         command.quantity - was.quantity.value_or(0),
                         command.quantity,
                         {},
                         seal_note(at, {}, command.note)});
  });
}

Outcome<StockView> move_stock(Context& at, const MoveStock& command) {
  if (command.reason != Reason::delivery && command.reason != Reason::waste)
    return invalid("reason", Cause::not_allowed);
  if (at.rows.find<offers::Item>(command.item_id) && !stock_of(at, command.item_id).quantity)
    return refuse(Refusal::invalid_request, {.field = "item_id", .cause = Cause::not_allowed},
                  "The item's stock is not tracked. Count it first.");
  const std::int64_t change =
      command.reason == Reason::waste ? -command.quantity : command.quantity;
  return with_stock(at, command.item_id, [&](const Stock& was) {
    at.record(StockMoved{was.item_id,
                         command.reason,
                         change,
                         *was.quantity + change,
                         {},
                         seal_note(at, {}, command.note)});
  });
}

Outcome<StockView> stop_tracking(Context& at, const StopTracking& command) {
  return with_stock(at, command.item_id, [&](const Stock& was) {
    if (was.quantity) at.record(TrackingStopped{was.item_id});
  });
}

Outcome<StockView> mark_sold_out(Context& at, const MarkSoldOut& command) {
  return with_stock(at, command.item_id, [&](const Stock& was) {
    if (command.sold_out && !was.sold_out) at.record(ItemSoldOut{was.item_id});
    if (!command.sold_out && was.sold_out) at.record(ItemBack{was.item_id});
  });
}

}  // namespace baize::counter
