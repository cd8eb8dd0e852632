#include "engine/rules/counter/kitchen.h"

#include "engine/rules/printing/kitchen.h"
#include "projections/counter/counter.h"

namespace baize::counter {
namespace {

void add_to(printing::KitchenTicket& ticket, const Told& told) {
  const OrderLine& line = told.line;
  std::vector<std::string> details;
  if (!line.portions.empty()) details.push_back(line.name);
  for (const offers::Chosen& choice : line.choices)
    details.push_back(choice.group + ": " + choice.modifier);

  const std::vector itself{Portion{line.item_id, line.name, line.category, 1}};
  for (const Portion& portion : line.portions.empty() ? itself : line.portions) {
    const auto was = told.was ? std::optional(*told.was * portion.quantity) : std::nullopt;
    ticket.lines.push_back({.quantity = line.quantity * portion.quantity,
                            .name = portion.name,
                            .category = portion.category,
                            .details = details,
                            .note = line.note,
                            .was = was});
  }
}

}  // namespace

std::int64_t send_ticket(Context& at, printing::TicketKind kind, OrderId order,
                         const std::vector<Told>& lines) {
  const auto& placed = at.rows.get<Order>(order);
  const Whereabouts where = whereabouts_of(at.rows, placed.spot);
  printing::KitchenTicket ticket{.kind = kind,
                                 .order_id = order,
                                 .number = placed.number,
                                 .table = where.table,
                                 .seat = where.seat,
                                 .player_id = where.player_id};
  for (const Told& told : lines) add_to(ticket, told);
  return printing::tell_kitchen(at, ticket);
}

std::int64_t send_ticket(Context& at, printing::TicketKind kind, OrderId order) {
  std::vector<Told> lines;
  for (const OrderLine& line : at.rows.get<Order>(order).lines) {
    if (line.quantity > 0) lines.push_back({line});
  }
  return send_ticket(at, kind, order, lines);
}

}  // namespace baize::counter
