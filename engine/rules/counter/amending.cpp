// What can be done to an order once the kitchen has it.

#include <map>

#include "engine/rules/counter/kitchen.h"
#include "engine/rules/counter/rules.h"
#include "engine/rules/guards.h"
#include "engine/rules/invoice/rules.h"
#include "projections/counter/counter.h"
#include "projections/invoice/invoices.h"
#include "projections/offers/prices.h"

namespace baize::counter {
namespace {

using printing::TicketKind;

/// Long enough to put a slip of the finger right, and too short to be served and paid.
constexpr Duration time_to_amend = minutes(5);

/// A line of an order, on a bill that can still be changed.
struct OpenLine {
  Order order;
  OrderLine line;
  invoice::Bill bill;
  std::size_t place = 0;

  [[nodiscard]] invoice::Line& billed() { return bill.lines[place]; }
};

Outcome<OpenLine> open_line(const Reading& at, OrderId id, std::int64_t line) {
  const auto order = find_order(at, id);
  if (!order) return refusal_of(order);
  const auto* invoice = at.rows.find<invoice::Invoice>((*order)->invoice_id);
  const auto place = invoice ? place_on(invoice->bill, id, line) : std::nullopt;
  if (!place) return not_found("line");
  if (!invoice->child_ids.empty() && invoice->status == invoice::Status::pending)
    return refuse(Refusal::invoice_is_split);
  if (!invoice::can_change(*invoice)) return refuse(Refusal::order_billed);
  return OpenLine{**order, (*order)->lines[line - 1], invoice->bill, *place};
}

Outcome<void> may_amend(const Context& at, OpenLine& open) {
  if (open.billed().comped) return refuse(Refusal::line_must_stay);
  return at.now > open.order.placed_at + time_to_amend ? needs_manager(at) : Outcome<void>{};
}

Outcome<void> remake(const Reading& at, OpenLine& open, std::span<const offers::Chosen> choices) {
  const auto& item = at.rows.get<offers::Item>(open.line.item_id);
  const auto price = offers::price_at(at, item, open.order.placed_at);
  if (!price) return refuse(Refusal::not_for_sale, {.field = "line"});
  return offers::make_with(item, choices).map([&](const offers::Made& made) {
    if (made.choices == open.line.choices) return;
    open.line.choices = made.choices;
    open.billed().unit_price = open.line.unit_price = *price + made.extra;
    open.billed().description = offers::name_with(open.line.name, made.choices);
  });
}

}  // namespace

Outcome<OrderView> change_order(Context& at, const ChangeOrder& command) {
  auto open = open_line(at, command.order_id, command.line);
  if (!open) return refusal_of(open);
  const OrderLine was = open->line;
  OrderLine& line = open->line;
  change(line.quantity, command.quantity);
  if (line.quantity < was.quantity) return invalid("quantity", Cause::too_small, was.quantity);
  if (line.quantity > was.quantity && is_sold_out(at, at.rows.get<offers::Item>(line.item_id)))
    return refuse(Refusal::sold_out, {.field = "line"});
  if (command.choices) {
    if (const auto made = remake(at, *open, *command.choices); !made) return refusal_of(made);
  }
  if (line != was) {
    open->billed().quantity = line.quantity;
    const auto revised = may_amend(at, *open).and_then(
        [&] { return invoice::revise(at, open->order.invoice_id, open->bill); });
    if (!revised) return refusal_of(revised);
  }
  if (command.note && *command.note != (was.note ? at.secrets.open(*was.note) : ""))
    line.note = seal_note(at, open->bill.player_id, command.note);
  if (line == was) return show_order(at, {command.order_id});

  at.record(OrderChanged{command.order_id, open->order.number, line.name, command.line, line,
                         at.approved_by()});
  draw_stock(at, line, line.quantity - was.quantity, open->order.invoice_id);
  send_ticket(at, TicketKind::change, command.order_id, {{line, was.quantity}});
  return show_order(at, {command.order_id});
}

Outcome<OrderView> void_order(Context& at, const VoidOrder& command) {
  auto open = open_line(at, command.order_id, command.line);
  if (!open) return refusal_of(open);
  OrderLine voided = open->line;
  change(voided.quantity, command.quantity);
  if (voided.quantity > open->line.quantity)
    return invalid("quantity", Cause::too_large, open->line.quantity);
  if (const auto allowed = may_amend(at, *open); !allowed) return refusal_of(allowed);

  const InvoiceId bill = open->order.invoice_id;
  at.record(OrderVoided{command.order_id, open->order.number, voided.name, command.line,
                        voided.quantity, amount_of({voided}),
                        seal_remark(at, open->bill.player_id, command.reason), at.approved_by()});
  open->billed().quantity -= voided.quantity;
  std::erase_if(open->bill.lines, [](const invoice::Line& line) { return line.quantity == 0; });
  if (const auto revised = invoice::revise_or_withdraw(at, bill, open->bill); !revised)
    return refusal_of(revised);
  if (!command.wasted) draw_stock(at, voided, -voided.quantity, bill);
  send_ticket(at, TicketKind::voided, command.order_id, {{voided}});
  return show_order(at, {command.order_id});
}

Outcome<OrderView> reprint_order(Context& at, const ReprintOrder& command) {
  if (const auto order = find_order(at, command.order_id); !order) return refusal_of(order);
  if (send_ticket(at, TicketKind::reprint, command.order_id) == 0)
    return refuse(Refusal::no_printer);
  return show_order(at, {command.order_id});
}

void call_off(Context& at, const invoice::Invoice& voided) {
  const bool was_sold = invoice::was_issued(at.rows, voided);
  if (was_sold) restock(at, voided);
  std::map<OrderId, std::vector<Told>> orders;
  for (const invoice::Line& billed : voided.bill.lines) {
    if (!billed.order_id) continue;
    const OrderLine line = at.rows.get<Order>(*billed.order_id).lines.at(*billed.order_line - 1);
    draw_stock(at, line, -line.quantity, voided.id);
    if (!was_sold) orders[*billed.order_id].push_back({line});
  }
  for (const auto& [order, lines] : orders) send_ticket(at, TicketKind::voided, order, lines);
}

}  // namespace baize::counter
