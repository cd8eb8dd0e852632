#pragma once

#include "projections/reading.h"
#include "schemas/counter_api.h"

namespace baize::counter {

// menu.cpp

std::vector<Portion> portions_of(const RowSource& rows, const offers::Item& item);
/// It, or a part of it, has been marked so.
bool is_sold_out(const Reading& at, const offers::Item& item);
/// How many the stock would make. Nothing when none of it is tracked.
std::optional<std::int64_t> stock_for(const Reading& at, const offers::Item& item);
Outcome<Menu> show_menu(const Reading& at, const ShowMenu& query);

// orders.cpp

/// The invoice that takes the next order of a session or a player, if they have one that still can.
const invoice::Invoice* tab_of(const Reading& at, AnyId holder);
Outcome<const Order*> find_order(const Reading& at, OrderId id);
/// Where on a bill a line of an order is, from 0.
std::optional<std::size_t> place_on(const invoice::Bill& bill, OrderId order, std::int64_t line);
Money amount_of(const std::vector<OrderLine>& lines);
Whereabouts whereabouts_of(const RowSource& rows, const Spot& spot);

Outcome<OrderView> show_order(const Reading& at, const ShowOrder& query);
Outcome<OrderPage> list_orders(const Reading& at, const ListOrders& query);
Outcome<Tabs> list_tabs(const Reading& at, const ListTabs& query);
std::optional<std::string> label_order(const RowSource& rows, const Secrets&, AnyId id);

// stock.cpp

/// An item that has no row is not tracked, and is on sale.
Stock stock_of(const Reading& at, ItemId item);
StockView view_of(const Reading& at, const offers::Item& item);
/// The active items whose stock is low.
std::vector<StockView> low_stock(const Reading& at);
Outcome<StockList> list_stock(const Reading& at, const ListStock& query);
Outcome<MovementPage> list_movements(const Reading& at, const ListMovements& query);

// stickers.cpp

/// Of a timed table or a poker table of this venue. It has no token.
Outcome<StickerView> sticker_on(const Reading& at, AnyId table);
/// One that is in force.
Outcome<const Sticker*> find_sticker(const Reading& at, StickerId id);
const Sticker* opened_by(const RowSource& rows, const Secrets& secrets, std::string_view token);
Outcome<Stickers> list_stickers(const Reading& at, const ListStickers& query);
Outcome<PhoneMenu> show_phone_menu(const Reading& at, const ShowPhoneMenu& query);
/// A sticker is the actor of what is ordered through it.
std::optional<std::string> label_sticker(const RowSource& rows, const Secrets& secrets, AnyId id);

}  // namespace baize::counter
