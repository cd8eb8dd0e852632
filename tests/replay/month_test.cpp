#include <algorithm>

#include "engine/rules/invoice/rules.h"
#include "engine/rules/wallet/rules.h"
#include "projections/closes/closes.h"
#include "projections/drawer/drawers.h"
#include "projections/invoice/invoices.h"
#include "projections/wallet/wallets.h"
#include "replay/balances.h"
#include "tests/support/random_night.h"

namespace baize::testing::month_test {
namespace {

/// A cash room and a till.
struct Month : RandomNight {
  Month() : RandomNight(6) {}

  void sell_something() {
    const PlayerId member = player("P0");
    std::ignore = when(wallet::make_deposit, {member, cents(700), terms::Method::cash});
    const auto bill =
        given(invoice::raise_invoice,
              {{{.description = "Tea", .unit_price = cents(500), .quantity = 1}}, member});
    std::ignore = when(invoice::pay, {bill.id, {{terms::Method::wallet, bill.payable}}});
  }

  std::string everything(std::optional<Moment> as_of) {
    return to_json(see(cash::list_tables, {}, as_of)) +
           to_json(see(waitlist::list_waitlists, {}, as_of)) +
           to_json(see(wallet::show_wallet, {player("P0")}, as_of)) +
           to_json(see(invoice::list_invoices, {}, as_of)) +
           to_json(see(drawer::list_drawers, {}, as_of)) +
           to_json(see(closes::list_closes, {}, as_of)) + to_json(see(list_balances, {}, as_of));
  }
};

}  // namespace

TEST_CASE_FIXTURE(Month, "over a month, 200 random positions read as they did live") {
  std::map<Position, std::string> live;
  for (Day day = date("2026-03-07"); day < date("2026-04-07"); day = day + 1) {
    at(to_text(day) + "T18:00:00Z");
    for (int count = 0; count < 60; ++count) {
      const Position before = position();
      if (one_in(10)) sell_something();
      step();
      // A past moment's clock is that of its last event, so only then can the two be alike.
      const bool is_now =
          position() > before &&
          accepted(events({.after = position() - 1})).events.at(0).recorded_at == engine().now();
      if (is_now) live[position()] = everything({});
    }
  }

  std::vector<Position> positions;
  positions.reserve(live.size());
  for (const auto& [position, seen] : live) positions.push_back(position);
  REQUIRE(positions.size() >= 200);
  std::ranges::shuffle(positions, std::mt19937(6));
  for (const Position position : std::span(positions).first(200))
    REQUIRE(everything(position) == live[position]);
  CHECK(see(closes::list_closes, {}).closes.size() == 31);
  check_books();
}

}  // namespace baize::testing::month_test
