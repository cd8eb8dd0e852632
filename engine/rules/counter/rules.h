#pragma once

#include "engine/rules/context.h"
#include "schemas/counter_api.h"

namespace baize::counter {

// ordering.cpp
Outcome<OrderView> place_order(Context& at, const PlaceOrder& command);
Outcome<PhoneOrder> order_by_phone(Context& at, const OrderByPhone& command);

// amending.cpp
Outcome<OrderView> change_order(Context& at, const ChangeOrder& command);
Outcome<OrderView> void_order(Context& at, const VoidOrder& command);
Outcome<OrderView> reprint_order(Context& at, const ReprintOrder& command);
/// For a whole bill that has been voided: its goods go back, and the kitchen is told unless it had
/// been issued.
void call_off(Context& at, const invoice::Invoice& voided);

// stock.cpp
Outcome<StockView> count_stock(Context& at, const CountStock& command);
Outcome<StockView> move_stock(Context& at, const MoveStock& command);
Outcome<StockView> stop_tracking(Context& at, const StopTracking& command);
Outcome<StockView> mark_sold_out(Context& at, const MarkSoldOut& command);

/// Takes so many of a line out of stock, with its portions. Fewer than none go back in.
void draw_stock(Context& at, const OrderLine& line, std::int64_t quantity, InvoiceId invoice);
/// For the items of a bill that were rung up at the till, and so never ordered.
void draw_stock(Context& at, const invoice::Invoice& sale);
void restock(Context& at, const invoice::Invoice& sale);

// stickers.cpp
Outcome<StickerView> issue_sticker(Context& at, const IssueSticker& command);
Outcome<StickerView> revoke_sticker(Context& at, const RevokeSticker& command);

}  // namespace baize::counter
