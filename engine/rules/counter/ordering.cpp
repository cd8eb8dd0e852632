#include <fmt/core.h>

#include <map>

#include "engine/rules/counter/kitchen.h"
#include "engine/rules/counter/rules.h"
#include "engine/rules/guards.h"
#include "engine/rules/invoice/lines.h"
#include "engine/rules/invoice/rules.h"
#include "projections/cash/floor.h"
#include "projections/counter/counter.h"
#include "projections/hall/hall.h"
#include "projections/offers/prices.h"
#include "projections/players/players.h"

namespace baize::counter {
namespace {

constexpr std::int64_t most_of_one_by_phone = 20;

Outcome<Spot> at_timed_table(const Reading& at, HallTableId id) {
  const auto table = hall::find_table(at, id);
  if (!table) return refusal_of(table);
  if (!(*table)->session_id) return refuse(Refusal::table_not_in_play);
  const auto& session = at.rows.get<hall::Session>(*(*table)->session_id);
  return Spot{.session_id = session.id, .player_id = session.player_id};
}

Outcome<Spot> at_seat(const Reading& at, CashTableId table, std::optional<std::int64_t> number) {
  if (const auto found = cash::find_table(at, table, "cash_table_id"); !found)
    return refusal_of(found);
  if (!number) return invalid("seat", Cause::missing);
  const auto* seat = cash::find_seat(at.rows, {table, *number});
  if (!seat || !seat->session_id) return refuse(Refusal::seat_empty);
  return Spot{{}, table, number, at.rows.get<cash::Session>(*seat->session_id).player_id};
}

Outcome<Spot> spot_for(const Reading& at, const PlaceOrder& command) {
  if (command.table_id && command.cash_table_id)
    return invalid("cash_table_id", Cause::not_allowed);
  if (command.seat && !command.cash_table_id) return invalid("cash_table_id", Cause::missing);
  if (command.player_id && (command.table_id || command.cash_table_id))
    return invalid("player_id", Cause::not_allowed);

  if (command.table_id) return at_timed_table(at, *command.table_id);
  if (command.cash_table_id) return at_seat(at, *command.cash_table_id, command.seat);
  if (!command.player_id) return Spot{};
  const auto* player = players::find_player(at.rows, *command.player_id);
  if (!player) return not_found("player_id");
  if (player->erased) return refuse(Refusal::player_erased);
  return Spot{.player_id = player->id};
}

std::int64_t next_order_number(const Context& at) {
  const auto last = at.rows.scan(under<OrderOn>(at.venue_id, at.today()).reversed(), 1);
  return last.empty() ? 1 : last.front()->number + 1;
}

/// Adds what is wanted to a bill, and gives it as the order's lines.
Outcome<std::vector<OrderLine>> bill_for(Context& at, invoice::Bill& bill, OrderId order,
                                         const std::vector<Wanted>& wanted) {
  std::vector<invoice::NewLine> given;
  given.reserve(wanted.size());
  for (const Wanted& one : wanted)
    given.push_back({.item_id = one.item_id, .quantity = one.quantity, .choices = one.choices});
  const std::size_t first = bill.lines.size();
  if (const auto added = invoice::append_lines(at, bill, given); !added) return refusal_of(added);

  std::vector<OrderLine> lines;
  for (const Wanted& one : wanted) {
    invoice::Line& billed = bill.lines[first + lines.size()];
    const auto& item = at.rows.get<offers::Item>(one.item_id);
    lines.push_back({item.id, item.name, item.category, one.quantity, 0, billed.unit_price,
                     offers::make_with(item, one.choices)->choices, portions_of(at.rows, item),
                     seal_note(at, bill.player_id, one.note)});
    billed.order_id = order;
    billed.order_line = std::ssize(lines);
  }
  return lines;
}

/// A player's tab that staff have put in another name is no longer theirs.
const invoice::Invoice* tab_for(const Reading& at, const Spot& spot, AnyId holder) {
  const auto* tab = tab_of(at, holder);
  if (!tab || spot.session_id) return tab;
  const auto payer = tab->bill.player_id;
  return payer && players::get_player(at.rows, *payer).id == spot.player_id ? tab : nullptr;
}

struct Billed {
  InvoiceId invoice_id;
  std::vector<OrderLine> lines;
};

/// On the tab, or with none on a new invoice. A refusal has recorded nothing.
Outcome<Billed> put_on(Context& at, const invoice::Invoice* tab, const Spot& spot, OrderId order,
                       const std::vector<Wanted>& wanted) {
  invoice::Bill bill = tab ? tab->bill : invoice::new_bill(at, {});
  change(bill.player_id, spot.player_id);
  const auto lines = bill_for(at, bill, order, wanted);
  if (!lines) return refusal_of(lines);
  const auto on = [&](InvoiceId id) { return Billed{id, *lines}; };
  if (!tab) return invoice::raise(at, bill).map(on);
  return invoice::revise(at, tab->id, bill).map([&](const auto& view) { return on(view.id); });
}

Outcome<OrderId> place(Context& at, Spot spot, const std::vector<Wanted>& wanted, bool by_phone) {
  std::optional<AnyId> holder;
  if (spot.player_id) {
    spot.player_id = players::get_player(at.rows, *spot.player_id).id;
    holder = id_cast(*spot.player_id);
  }
  if (spot.session_id) holder = id_cast(*spot.session_id);
  const auto* tab = holder ? tab_for(at, spot, *holder) : nullptr;

  const auto id = at.new_id<OrderId>();
  auto billed = put_on(at, tab, spot, id, wanted);
  // It is full, or has a discount that only a manager may stretch.
  if (!billed && tab) billed = put_on(at, nullptr, spot, id, wanted);
  if (!billed) return refusal_of(billed);

  const auto& [invoice, lines] = *billed;
  at.record(OrderPlaced{id, next_order_number(at), amount_of(lines), invoice, spot, holder,
                        by_phone, lines});
  for (const OrderLine& line : lines) draw_stock(at, line, line.quantity, invoice);
  send_ticket(at, printing::TicketKind::order, id);
  return id;
}

/// Staff can see a shelf that the count has wrong. A guest cannot.
Outcome<void> is_for_phones(const Reading& at, const std::vector<Wanted>& wanted) {
  std::map<ItemId, std::int64_t> needed;
  const auto runs_short = [&](ItemId item, std::int64_t quantity) {
    const auto held = stock_of(at, item).quantity;
    return held && (needed[item] += quantity) > *held;
  };
  for (std::size_t index = 0; index < wanted.size(); ++index) {
    const Wanted& one = wanted[index];
    const auto field = [&](std::string_view name) {
      return fmt::format("lines[{}].{}", index, name);
    };
    const auto* item = at.rows.find<offers::Item>(one.item_id);
    if (!item || item->staff_only) return not_found(field("item_id"));
    if (one.quantity > most_of_one_by_phone)
      return invalid(field("quantity"), Cause::too_large, most_of_one_by_phone);
    bool is_short = runs_short(item->id, one.quantity);
    for (const offers::Component& part : item->components)
      is_short |= runs_short(part.item_id, part.quantity * one.quantity);
    if (is_short) return refuse(Refusal::sold_out, {.field = field("item_id")});
  }
  return {};
}

/// Anyone at a poker table can name any seat, so such an order goes on nobody's tab.
Outcome<Spot> spot_for(const Reading& at, const StickerView& on, std::optional<std::int64_t> seat) {
  if (!on.is_poker) {
    if (seat) return invalid("seat", Cause::not_allowed);
    return at_timed_table(at, id_cast<HallTableId>(on.table_id));
  }
  return at_seat(at, id_cast<CashTableId>(on.table_id), seat).map([](Spot spot) {
    spot.player_id.reset();
    return spot;
  });
}

}  // namespace

Outcome<OrderView> place_order(Context& at, const PlaceOrder& command) {
  return spot_for(at, command)
      .and_then([&](const Spot& spot) { return place(at, spot, command.lines, false); })
      .and_then([&](OrderId id) { return show_order(at, {id}); });
}

Outcome<PhoneOrder> order_by_phone(Context& at, const OrderByPhone& command) {
  const auto spot =
      find_sticker(at, command.sticker_id)
          .and_then([&](const Sticker* sticker) { return sticker_on(at, sticker->table_id); })
          .and_then([&](const StickerView& on) { return spot_for(at, on, command.seat); });
  if (!spot) return refusal_of(spot);
  return is_for_phones(at, command.lines)
      .and_then([&] { return place(at, *spot, command.lines, true); })
      .map([&](OrderId id) {
        const auto& order = at.rows.get<Order>(id);
        return PhoneOrder{order.number, amount_of(order.lines)};
      });
}

}  // namespace baize::counter
