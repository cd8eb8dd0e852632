#include "projections/counter/counter.h"

#include "engine/rules/counter/rules.h"
#include "engine/rules/hall/rules.h"
#include "projections/hall/hall.h"
#include "tests/support/cash_room.h"
#include "tests/support/till.h"

namespace baize::testing::counter_test {
namespace {

using namespace counter;

/// One table at a euro a minute. It is a Friday, at 19:00.
struct Bar : Till {
  ItemId item(const offers::AddItem& command) { return given(offers::add_item, command).id; }
  HallSessionId begin(std::optional<PlayerId> member = {}) {
    return *given(hall::start, {one, member}).session_id;
  }
  void wait(std::int64_t count) { engine().move_clock(engine().now() + minutes(count)); }
  OrderView order(const std::vector<Wanted>& lines) { return given(place_order, {lines, one}); }
  Outcome<OrderView> take_off(OrderId id, std::optional<std::int64_t> quantity = {}) {
    return when(void_order, {id, 1, quantity, "Why"});
  }
  std::int64_t left(ItemId id) { return see(list_movements, {id}).movements.front().movement.left; }
  Dish dish(ItemId id) {
    const Menu menu = see(show_menu, {});
    return *std::ranges::find(menu.dishes, id, &Dish::item_id);
  }
  Lines billed(InvoiceId id) {
    Lines lines;
    const Bill bill = view(id);
    for (const auto& line : bill.lines) {
      lines.push_back(
          fmt::format("{} {} {}", line.quantity, line.description, line.figures.payable.minor()));
    }
    return lines;
  }

  HallTableId one =
      given(hall::add_table, {"One", given(hall::add_tariff, {"Plain", cents(6000)}).id}).id;
  ItemId cola = item({"Cola", "Drinks", cents(300)});
  ItemId fries = item({"Fries", "Food", cents(400)});
  ItemId tea = item({.name = "Tea",
                     .category = "Drinks",
                     .price = cents(500),
                     .groups = {{"Sugar", 1, 1, {{"None"}, {"Half"}}},
                                {"Add", 0, 2, {{"Pearls", cents(200)}, {"Jelly", cents(150)}}}}});
  ItemId meal = item({.name = "Meal", .price = cents(850), .components = {{cola, 2}, {fries, 1}}});
};

}  // namespace

TEST_CASE_FIXTURE(Bar, "a table's orders and its time come to one bill") {
  CHECK(verdict(when(place_order, {{{cola}}, one})) == "table_not_in_play");
  const auto session = begin();
  const auto first = order({{cola, 2}});
  const auto second = order({{tea, 1, {{"add", "PEARLS"}, {"Sugar", "Half"}}}});
  CHECK(std::pair(first.number, second.number) == std::pair<std::int64_t, std::int64_t>(1, 2));
  CHECK(see(hall::show_session, {session}).tab == cents(1300));
  CHECK(see(list_tabs, {}).tabs.at(0).where.table == "One");

  wait(30);
  const auto stopped = given(hall::stop, {session});
  CHECK(stopped.invoice_id == first.invoice_id);
  CHECK(billed(*stopped.invoice_id) ==
        Lines{"1 One 3000", "2 Cola 600", "1 Tea (Half, Pearls) 700"});
  settle(*stopped.invoice);
  CHECK(see(list_tabs, {}).tabs.empty());
  check_books();
}

TEST_CASE_FIXTURE(Bar, "a tab, its bill and the shares of that are known by their table") {
  const auto session = begin();
  const InvoiceId tab = *order({{cola, 2}}).invoice_id;
  CHECK(view(tab).table == "One");
  given(hall::transfer_session,
        {session, given(hall::add_table, {"Two", see(hall::show_table, {one}).tariff_id}).id});
  CHECK(view(tab).table == "Two");
  wait(30);
  given(hall::stop, {session});
  CHECK(given(invoice::split_invoice, {tab, invoice::SplitMode::even, 2}).children.at(1).table ==
        "Two");
  CHECK_FALSE(view(*given(place_order, {.lines = {{cola}}}).invoice_id).table);
}

TEST_CASE_FIXTURE(Bar, "a round that is paid for during play is not billed again") {
  const auto session = begin();
  settle(view(*order({{cola}}).invoice_id));
  order({{fries}});
  wait(10);
  CHECK(billed(*given(hall::stop, {session}).invoice_id) == Lines{"1 One 1000", "1 Fries 400"});
}

TEST_CASE_FIXTURE(Bar, "a tab outlasts a reopened stop and a forced end") {
  const auto session = begin();
  const InvoiceId tab = *order({{cola}}).invoice_id;
  wait(10);
  given(hall::stop, {session});
  CHECK(given(hall::reopen, {session}).tab_id == tab);
  CHECK(billed(tab) == Lines{"1 Cola 300"});

  given(hall::force_end, {session, "Left running"});
  CHECK(see(list_tabs, {}).tabs.at(0).payable == cents(300));
  check_books();
}

TEST_CASE_FIXTURE(Bar, "a tab that cannot take the time does not keep its table from stopping") {
  const auto session = begin();
  const InvoiceId tab = *order({{cola}}).invoice_id;
  given(invoice::revise_invoice, {.invoice_id = tab, .manual_discount = off(50)});
  wait(10);
  by_manager = false;
  CHECK(billed(*given(hall::stop, {session}).invoice_id) == Lines{"1 One 1000"});
  CHECK(billed(tab) == Lines{"1 Cola 150"});
}

TEST_CASE_FIXTURE(Bar, "a member's discount covers what they ordered before they were attached") {
  make_member({.name = "Gold", .discount = off(10)});
  const auto session = begin();
  order({{fries}});
  given(hall::attach, {session, mei});
  CHECK(billed(*given(hall::stop, {session}).invoice_id) == Lines{"1 Fries 360"});
}

TEST_CASE_FIXTURE(Bar, "a member has one tab, and each take-away an invoice of its own") {
  const auto hers = given(place_order, {.lines = {{cola}}, .player_id = mei});
  CHECK(given(place_order, {.lines = {{fries}}, .player_id = mei}).invoice_id == hers.invoice_id);
  CHECK(given(place_order, {{{cola}}}).invoice_id != given(place_order, {{{cola}}}).invoice_id);
  CHECK(verdict(when(players::erase_player, {mei})) == "player_has_balance");
}

TEST_CASE_FIXTURE(Bar, "a tab that was given to someone else stays theirs") {
  const InvoiceId first = *given(place_order, {.lines = {{cola}}, .player_id = mei}).invoice_id;
  const PlayerId bo = given(players::register_player, {"Bo"}).id;
  given(invoice::revise_invoice, {first, bo});
  CHECK(given(place_order, {.lines = {{fries}}, .player_id = mei}).invoice_id != first);
  CHECK(view(first).player_id == bo);
}

TEST_CASE_FIXTURE(Bar, "a manager's discount neither holds up the next order nor covers it") {
  begin();
  given(invoice::revise_invoice,
        {.invoice_id = *order({{cola}}).invoice_id, .manual_discount = off(50)});
  by_manager = false;
  CHECK(billed(*order({{fries}}).invoice_id) == Lines{"1 Fries 400"});
}

TEST_CASE_FIXTURE(Bar, "voiding a tab puts what was ordered back in stock") {
  given(count_stock, {cola, 10});
  const InvoiceId tab = *given(place_order, {{{meal}}}).invoice_id;
  given(invoice::add_lines, {tab, {{cola}}});
  given(invoice::cancel, {tab, "Wrong table"});
  CHECK(left(cola) == 10);
}

TEST_CASE_FIXTURE(Bar, "modifiers are those on offer, and as many as their group asks") {
  const auto with = [&](const std::vector<offers::Chosen>& choices) {
    const auto placed = when(place_order, {{{tea, 1, choices}}});
    return placed ? std::to_string(placed->amount.minor()) : placed.error().message;
  };
  CHECK(with({{"Sugar", "None"}, {"Add", "Pearls"}, {"Add", "Jelly"}}) == "850");
  CHECK(with({}) == "Tea needs at least 1 of Sugar.");
  CHECK(with({{"Sugar", "None"}, {"Sugar", "Half"}}) == "Tea takes at most 1 of Sugar.");
  const std::string unknown = "Tea is given a modifier that it does not have, or has twice.";
  CHECK(with({{"Sugar", "None"}, {"Sugar", "None"}}) == unknown);
  CHECK(with({{"Sugar", "None"}, {"Add", "Gin"}}) == unknown);
}

TEST_CASE_FIXTURE(Bar, "a menu refuses what could not be ordered") {
  const auto changed = [&](const offers::ChangeItem& command) {
    return when(offers::change_item, command).error().details.field.value_or("");
  };
  using Groups = std::vector<offers::ModifierGroup>;
  using Parts = std::vector<offers::Component>;
  CHECK(changed({.item_id = tea, .groups = Groups{{"A", 2, 2, {{"B"}}}}}) == "groups.least");
  CHECK(changed({.item_id = tea, .groups = Groups{{"A", 0, 1, {{"B"}, {"b"}}}}}) ==
        "groups.modifiers.name");
  CHECK(changed({.item_id = tea, .components = Parts{{meal}}}) == "components");
  CHECK(changed({.item_id = cola, .components = Parts{{tea}}}) == "components");
  const std::vector<offers::PriceBand> bands{{cents(1), {}, "17:00", "19:00"},
                                             {cents(2), {}, "18:00", "20:00"}};
  CHECK(verdict(when(offers::change_item, {.item_id = tea, .bands = bands})) == "bands_overlap");
}

TEST_CASE_FIXTURE(Bar, "a band's price holds for what was ordered in it, at the till too") {
  given(offers::change_item,
        {.item_id = cola, .bands = {{{cents(150), {terms::Weekday::fri}, "18:00", "19:30"}}}});
  CHECK(dish(cola).usual_price == cents(300));
  CHECK(bill({{cola}}).payable == cents(150));
  begin();
  order({{cola}});
  wait(30);
  CHECK(billed(*order({{cola}}).invoice_id) == Lines{"1 Cola 150", "1 Cola 300"});
}

TEST_CASE_FIXTURE(Bar, "what is sold out cannot be ordered or rung up, alone or in a combo") {
  given(mark_sold_out, {cola, true});
  CHECK(dish(meal).sold_out);
  CHECK(verdict(when(place_order, {{{meal}}})) == "sold_out");
  CHECK(verdict(when(invoice::raise_invoice, {{{cola}}})) == "sold_out");
  given(mark_sold_out, {cola, false});
  CHECK(given(place_order, {{{meal}}}).amount == cents(850));
}

TEST_CASE_FIXTURE(Bar, "a void, a comp and a refund each leave their own trace") {
  given(count_stock, {cola, 10});
  begin();
  const auto voided = order({{cola, 3}});
  const auto comped = order({{cola}});
  const InvoiceId tab = *voided.invoice_id;
  CHECK(verdict(when(invoice::remove_line, {tab, 1})) == "line_must_stay");
  CHECK(accepted(take_off(voided.id, 1)).lines[0].ordered.voided == 1);
  given(invoice::comp, {tab, 2, "Flat"});
  CHECK(verdict(take_off(comped.id)) == "line_must_stay");
  CHECK(see(show_order, {comped.id}).lines[0].comped);
  CHECK(billed(tab) == Lines{"2 Cola 600", "1 Cola 0"});

  settle(view(tab));
  CHECK(verdict(take_off(voided.id)) == "order_billed");
  given(invoice::refund, {.invoice_id = tab, .lines = {{1, 1}}, .reason = "Warm"});
  CHECK(see(show_order, {voided.id}).lines[0].refunded == cents(300));
  CHECK(left(cola) == 7);
  check_books();
}

TEST_CASE_FIXTURE(Bar, "after five minutes only a manager voids, or changes more than a note") {
  by_manager = false;
  const auto placed = given(place_order, {{{cola, 2}}});
  wait(5);
  CHECK(accepted(take_off(placed.id, 1)).amount == cents(300));
  wait(1);
  CHECK(verdict(take_off(placed.id)) == "forbidden");
  CHECK(verdict(when(change_order, {placed.id, 1, 2})) == "forbidden");
  const auto noted = given(change_order, {.order_id = placed.id, .line = 1, .note = "No ice"});
  CHECK(open(*noted.lines[0].ordered.note) == "No ice");

  by_manager = true;
  CHECK(accepted(take_off(placed.id)).invoice_id == std::nullopt);
  CHECK(see(invoice::list_invoices, {}).invoices.empty());
  check_books();
}

TEST_CASE_FIXTURE(Bar, "a change is priced again, and cannot stand in for a void") {
  given(count_stock, {tea, 10});
  const auto placed = given(place_order, {{{tea, 2, {{"Sugar", "None"}}}}});
  CHECK(when(change_order, {placed.id, 1, 1}).error().details.cause == Cause::too_small);
  given(change_order, {placed.id, 1, 3, {{{"Sugar", "Half"}, {"Add", "Jelly"}}}});
  CHECK(billed(*placed.invoice_id) == Lines{"3 Tea (Half, Jelly) 1950"});
  CHECK(left(tea) == 7);
}

TEST_CASE_FIXTURE(Bar, "stock falls by a combo's parts, and is low at its mark") {
  CHECK(verdict(when(move_stock, {cola, Reason::delivery, 1})) == "invalid_request");
  given(count_stock, {cola, 9, 4});
  CHECK(dish(meal).left == 4);
  const auto placed = given(place_order, {{{meal, 2}}});
  CHECK(given(move_stock, {cola, Reason::waste, 1}).is_low);
  given(void_order, {placed.id, 1, 1, "Dropped", true});
  accepted(take_off(placed.id));
  CHECK_FALSE(given(move_stock, {cola, Reason::delivery, 24}).is_low);

  Lines moves;
  for (const auto& [movement, by] : see(list_movements, {cola}).movements)
    moves.push_back(
        fmt::format("{} {:+} {}", name_of(movement.reason), movement.change, movement.left));
  CHECK(moves == Lines{"delivery +24 30", "voided +2 6", "waste -1 4", "sale -4 5", "count +9 9"});
  CHECK(given(stop_tracking, {cola}).quantity == std::nullopt);
}

TEST_CASE_FIXTURE(Bar,
                  "a sale at the till leaves stock once, however it is split, until it is void") {
  given(count_stock, {cola, 10});
  const auto sale = bill({{.item_id = cola, .quantity = 3}, {meal}});
  const auto split = given(invoice::split_invoice, {sale.id, invoice::SplitMode::even, 2});
  CHECK(left(cola) == 10);
  for (const auto& child : split.children) settle(view(child.id));
  CHECK(left(cola) == 5);
  given(invoice::cancel, {split.children[0].id, "Rung twice"});
  CHECK(left(cola) == 5);
  given(invoice::cancel, {sale.id, "Rung twice"});
  CHECK(left(cola) == 10);
  given(invoice::cancel, {bill({{cola}}).id, "Never paid"});
  CHECK(left(cola) == 10);
}

TEST_CASE_FIXTURE(Bar, "order numbers begin again with the business day") {
  given(place_order, {{{cola}}});
  at("2026-03-07T05:59:00Z");
  CHECK(given(place_order, {{{cola}}}).number == 2);
  at("2026-03-07T06:00:00Z");
  CHECK(given(place_order, {{{cola}}}).number == 1);
  CHECK(see(list_orders, {}).orders.size() == 1);
}

TEST_CASE_FIXTURE(Bar, "a phone orders what it is shown, for a table in play") {
  const StickerId sticker = *given(issue_sticker, {id_cast(one)}).sticker_id;
  const auto by_phone = [&](const std::vector<Wanted>& lines) {
    return verdict(when(order_by_phone, {sticker, lines}));
  };
  CHECK(by_phone({{cola}}) == "table_not_in_play");
  const auto session = begin();
  given(offers::change_item, {.item_id = fries, .staff_only = true});
  given(count_stock, {cola, 3});
  CHECK(see(show_phone_menu, {sticker}).dishes.size() == 3);
  CHECK(by_phone({{fries}}) == "not_found");
  CHECK(by_phone({{meal, 21}}) == "invalid_request");
  CHECK(by_phone({{cola, 2}, {meal}}) == "sold_out");
  CHECK(given(order_by_phone, {sticker, {{cola}, {meal}}}).amount == cents(1150));
  CHECK(see(hall::show_session, {session}).tab == cents(1150));

  given(issue_sticker, {id_cast(one)});
  CHECK(by_phone({{tea}}) == "not_found");
}

TEST_CASE_FIXTURE(CashRoom, "a seat's order is on its player's tab, unless it came from a phone") {
  const ItemId cola = given(offers::add_item, {"Cola", "Drinks", cents(300)}).id;
  const Table table = open_table({}, {"Ana"});
  const auto to_seat = [&](std::int64_t seat) {
    return when(place_order, {.lines = {{cola}}, .cash_table_id = table.id, .seat = seat});
  };
  CHECK(verdict(to_seat(2)) == "seat_empty");
  const auto hers = accepted(to_seat(1));
  CHECK(given(place_order, {.lines = {{cola}}, .player_id = player("Ana")}).invoice_id ==
        hers.invoice_id);

  given(order_by_phone, {*given(issue_sticker, {id_cast(table.id)}).sticker_id, {{cola}}, 1});
  const auto tabs = see(list_tabs, {}).tabs;
  REQUIRE(tabs.size() == 2);
  CHECK(tabs[0].where == Whereabouts{"1", 1});
  CHECK(tabs[1].payable == cents(600));
}

}  // namespace baize::testing::counter_test
