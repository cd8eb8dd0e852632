#include <algorithm>

#include "projections/cash/floor.h"
#include "projections/counter/counter.h"
#include "projections/invoice/invoices.h"
#include "projections/organisation/organisation.h"
#include "projections/players/players.h"
#include "schemas/hall.h"

namespace baize::counter {
namespace {

using invoice::Invoice;

/// Older ones are still among the till's unpaid invoices.
constexpr std::size_t most_invoices_searched = 1000;

bool is_for(const invoice::Line& billed, OrderId order, std::int64_t line) {
  return billed.order_id == order && billed.order_line == line;
}

Money refunded_on(const Invoice& invoice, OrderId order, std::int64_t line) {
  return invoice::sum(invoice.returned, [&](const invoice::Returned& back) {
    return is_for(invoice.bill.lines[back.line - 1], order, line) ? back.amount : Money{};
  });
}

LineView line_view(const RowSource& rows, const Order& order, std::int64_t line) {
  LineView view{order.lines[line - 1]};
  const auto* invoice = rows.find<Invoice>(order.invoice_id);
  const auto place = invoice ? place_on(invoice->bill, order.id, line) : std::nullopt;
  if (!place) return view;
  view.invoice_line = *place + 1;
  view.comped = invoice->bill.lines[*place].comped;
  view.refunded = refunded_on(*invoice, order.id, line);
  for (const InvoiceId child : invoice->child_ids)
    view.refunded += refunded_on(rows.get<Invoice>(child), order.id, line);
  return view;
}

OrderView order_view(const RowSource& rows, const Order& order) {
  OrderView view{.id = order.id,
                 .number = order.number,
                 .placed_at = order.placed_at,
                 .where = whereabouts_of(rows, order.spot),
                 .by_phone = order.by_phone,
                 .amount = amount_of(order.lines)};
  for (std::int64_t line = 1; line <= std::ssize(order.lines); ++line)
    view.lines.push_back(line_view(rows, order, line));
  if (const auto* invoice = rows.find<Invoice>(order.invoice_id)) {
    view.invoice_id = invoice->id;
    view.invoice_status = invoice->status;
    view.is_open = invoice::can_change(*invoice);
  }
  return view;
}

}  // namespace

const Invoice* tab_of(const Reading& at, AnyId holder) {
  const auto* tab = at.rows.find<Tab>(at.venue_id, holder);
  const auto* invoice = tab ? at.rows.find<Invoice>(tab->invoice_id) : nullptr;
  return invoice && invoice::can_change(*invoice) ? invoice : nullptr;
}

Outcome<const Order*> find_order(const Reading& at, OrderId id) {
  const auto* order = at.rows.find<Order>(id);
  if (!order || order->venue_id != at.venue_id) return not_found("order_id");
  return order;
}

std::optional<std::size_t> place_on(const invoice::Bill& bill, OrderId order, std::int64_t line) {
  const auto found = std::ranges::find_if(
      bill.lines, [&](const invoice::Line& billed) { return is_for(billed, order, line); });
  if (found == bill.lines.end()) return std::nullopt;
  return found - bill.lines.begin();
}

Money amount_of(const std::vector<OrderLine>& lines) {
  return invoice::sum(lines, [](const OrderLine& line) {
    return scale(line.unit_price, line.quantity, 1, Rounding::down);
  });
}

Whereabouts whereabouts_of(const RowSource& rows, const Spot& spot) {
  Whereabouts where{.seat = spot.seat, .player_id = spot.player_id};
  if (spot.session_id) {
    const HallTableId table = rows.get<hall::Session>(*spot.session_id).table_id;
    where.table = rows.get<hall::HallTable>(table).setup.name;
  }
  if (spot.cash_table_id)
    where.table = std::to_string(rows.get<cash::CashTable>(*spot.cash_table_id).setup.table_number);
  if (spot.player_id) where.player_name = players::get_player(rows, *spot.player_id).name;
  return where;
}

Outcome<OrderView> show_order(const Reading& at, const ShowOrder& query) {
  return find_order(at, query.order_id).map([&](const Order* order) {
    return order_view(at.rows, *order);
  });
}

Outcome<OrderPage> list_orders(const Reading& at, const ListOrders& query) {
  const Day day = query.day.value_or(
      organisation::business_day(at.rows.get<organisation::Venue>(at.venue_id), at.now));
  OrderPage page;
  for (const auto* listed :
       newest<OrderOn>(at.rows, query.before, query.limit + 1, at.venue_id, day))
    page.orders.push_back(order_view(at.rows, at.rows.get<Order>(listed->order_id)));
  if (cut_to_page(page.orders, query.limit)) page.next = page.orders.back().number;
  return page;
}

Outcome<Tabs> list_tabs(const Reading& at, const ListTabs&) {
  Tabs open;
  for (const auto* unpaid :
       at.rows.scan(under<invoice::Unpaid>(at.venue_id).reversed(), most_invoices_searched)) {
    const auto* last = at.rows.find<LastOrder>(unpaid->invoice_id);
    if (!last) continue;
    const auto& invoice = at.rows.get<Invoice>(last->invoice_id);
    if (invoice.status != invoice::Status::pending) continue;
    open.tabs.push_back({invoice.id,
                         whereabouts_of(at.rows, at.rows.get<Order>(last->order_id).spot),
                         invoice.created_at, invoice.bill.figures.payable});
  }
  return open;
}

std::optional<std::string> label_order(const RowSource& rows, const Secrets&, AnyId id) {
  const auto* order = rows.find<Order>(id_cast<OrderId>(id));
  return order ? std::optional(std::to_string(order->number)) : std::nullopt;
}

}  // namespace baize::counter
