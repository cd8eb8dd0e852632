#include "schemas/counter.h"
#include "tests/support/old_till.h"

namespace baize::testing::moving_in_menu_test {

struct Menus : MovingIn {
  /// Name, category, price, tax in millionths and stock.
  Lines items() {
    Lines lines;
    const RowSource& rows = engine().rows();
    for (const auto* item : rows.scan(under<offers::Item>(), no_limit)) {
      const auto stocks = rows.scan(under<counter::Stock>(), no_limit);
      const auto stock = std::ranges::find(stocks, item->id, &counter::Stock::item_id);
      lines.push_back(
          fmt::format("{}|{}|{}|{}|{}", item->name, item->category, item->price->minor(),
                      item->tax_rate ? std::to_string(item->tax_rate->millionths) : "",
                      stock == stocks.end() ? "" : std::to_string((*stock)->quantity.value())));
    }
    return lines;
  }
};

TEST_CASE_FIXTURE(Menus, "a menu is imported once, and leaves alone what has happened since") {
  const std::string file =
      "Product;Group;Price;VAT;In stock\nLarge;Coffee;2,50;6;\nLarge;Pizza;9;23%;10\n";
  const auto report = menu(file);
  REQUIRE(effects(report) == "2 added");
  CHECK(items() == Lines{"Large|Coffee|250|60000|", "Large|Pizza|900|230000|10"});

  const ItemId pizza = engine().rows().scan(under<offers::Item>(), 2).back()->id;
  settle(bill({{.item_id = pizza, .quantity = 3}}));
  given(offers::change_item, {.item_id = pizza, .name = "Family", .price = cents(950)});
  CHECK(effects(menu(file)) == "2 unchanged");
  CHECK(items() == Lines{"Large|Coffee|250|60000|", "Family|Pizza|950|230000|7"});
  check_books();
}

TEST_CASE_FIXTURE(Menus,
                  "an item that is there already is extended, or replaced when that is allowed") {
  given(offers::add_item, {.name = "Tea", .price = cents(150)});
  CHECK(effects(menu("name,price\nCola,2\ntea,1.60\n")) == "import_conflict at 3");
  CHECK(effects(menu("name,category,price,tax_rate,stock\ntea,Hot,1.50,0.06,40\n")) ==
        "1 extended");
  CHECK(effects(menu("name,price,stock\nTea,1.50,30\n")) == "import_conflict at 2");
  CHECK(effects(menu("name,price,stock\nTea,1.60,30\n", {.replace = true})) == "1 replaced");
  CHECK(items() == Lines{"Tea|Hot|160|60000|30"});
}

TEST_CASE_FIXTURE(Menus, "a menu is refused whole, with the line at fault") {
  const auto fault = [&](const std::string& line) {
    return effects(menu("name,price,tax,stock\nTea,1,,\n" + line));
  };
  CHECK(fault("TEA,2,,") == "duplicate_row at 3 in name");
  CHECK(fault("Cola,,,") == "missing at 3 in price");
  CHECK(fault("Cola,2,yes,") == "not_a_number at 3 in tax");
  CHECK(fault("Cola,2,101,") == "not_a_number at 3 in tax");
  CHECK(fault("Cola,2,,-1") == "too_small at 3 in stock");
  CHECK(fault("#REF!,2,,") == "bad_text at 3 in name");
  CHECK(items().empty());
}

}  // namespace baize::testing::moving_in_menu_test
