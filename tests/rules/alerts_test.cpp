#include "projections/alerts/alerts.h"

#include "engine/rules/audit/rules.h"
#include "engine/rules/counter/rules.h"
#include "engine/rules/drawer/rules.h"
#include "tests/support/till.h"

namespace baize::testing::alerts_test {

TEST_CASE_FIXTURE(Till, "low stock is an alert until it is made up, or no longer sold") {
  const ItemId cola = given(offers::add_item, {"Cola", "Drinks", cents(300)}).id;
  const auto low = [&] { return see(alerts::list_alerts, {}).low_stock.size(); };
  given(counter::count_stock, {cola, 3, 2});
  CHECK(low() == 0);
  settle(bill({{cola}}));
  CHECK(low() == 1);
  given(counter::move_stock, {cola, counter::Reason::delivery, 1});
  CHECK(low() == 0);
  given(counter::count_stock, {cola, 0});
  given(offers::change_item, {.item_id = cola, .is_active = false});
  CHECK(low() == 0);
}

TEST_CASE_FIXTURE(Till, "a variance is an alert for a week, or until its notice is closed") {
  const auto close_with = [&](std::int64_t counted) {
    const ShiftId shift = given(drawer::open_shift, {.float_ = cents(5000)}).id;
    given(drawer::close_shift, {shift, cents(counted)});
    return shift;
  };
  const auto open = [&] { return see(alerts::list_alerts, {}).variances; };
  close_with(5000);
  close_with(5100);
  const ShiftId short_one = close_with(4800);
  CHECK(open().size() == 2);

  given(audit::close_notice,
        {id_cast(short_one), audit::Check::drawers, cents(-200), "Miscounted"});
  REQUIRE(open().size() == 1);
  CHECK(open()[0].amount == cents(100));
  at("2026-03-13T19:01:00Z");
  CHECK(open().empty());
}

}  // namespace baize::testing::alerts_test
