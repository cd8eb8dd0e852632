#include <map>

#include "engine/rules/cage/rules.h"
#include "engine/rules/drawer/rules.h"
#include "engine/rules/staff/rules.h"
#include "projections/drawer/drawers.h"
#include "projections/takings/reports.h"
#include "tests/support/till.h"

namespace baize::testing::shifts_test {
namespace {

using namespace drawer;
using namespace takings;
using enum terms::Method;

Lines listed(const RevenueReport& report) {
  Lines rows;
  for (const Row& row : report.rows)
    rows.push_back(fmt::format("{} {}", row.label, row.amount.minor()));
  return rows;
}

}  // namespace

TEST_CASE_FIXTURE(
    Till, "a shift expects its float, what came and went in cash, and what was taken before it") {
  accepted(pay(bill({thing(700)}).id, cash, 1000));
  const auto shift = given(open_shift, {{}, cents(10000)});
  CHECK(shift.outside_cash == cents(700));
  CHECK(verdict(when(open_shift, {})) == "shift_already_open");

  const auto sale = accepted(pay(bill({thing(2000)}).id, cash, 2000));
  accepted(refund(sale.id, 500));
  settle(bill({thing(9999)}));
  top_up(3000);
  given(move_cash, {shift.id, MovementKind::pay_in, cents(40), "Found"});
  given(move_cash, {shift.id, MovementKind::pay_out, cents(1200), "Ice"});
  given(move_cash, {shift.id, MovementKind::tip, cents(300), "Jar"});
  given(move_cash, {shift.id, MovementKind::tip_paid, cents(100), "Jar"});
  CHECK(verdict(when(move_cash, {shift.id, MovementKind::tip_paid, cents(14241), "Slip"})) ==
        "insufficient_funds");
  const auto bar = given(add_drawer, {"Bar"}).id;
  given(invoice::pay, {bill({thing(800)}).id, {{cash, cents(800)}}, bar});

  const auto closed = given(close_shift, {shift.id, cents(0)});
  CHECK(closed.expected_cash == cents(14240));
  CHECK(closed.variance == cents(-14240));
  CHECK(closed.tallies.at(1) == Tally{Flow::sales, card, 1, cents(9999)});
  CHECK(verdict(when(close_shift, {shift.id})) == "shift_closed");
  CHECK(given(open_shift, {}).outside_cash == cents(0));
  CHECK(run(audit::Tool::reconcile).notices.size() == 1);
  check_books();
}

TEST_CASE_FIXTURE(Till,
                  "nothing tells an operator what the drawer should hold until it is closed") {
  by_manager = false;
  const auto shift = given(open_shift, {{}, cents(1000)}).id;
  accepted(pay(bill({thing(700)}).id, cash, 700));
  const auto pay_out = [&](std::int64_t amount) {
    return when(move_cash, {shift, MovementKind::pay_out, cents(amount), "Ice"});
  };
  CHECK(verdict(pay_out(1001)) == "forbidden");
  CHECK(verdict(pay_out(1701)) == "forbidden");
  CHECK(see(list_drawers, {}).drawers.at(0).cash == std::nullopt);
  CHECK(see(show_takings, {shift}).expected_cash == cents(1700));

  for (const ShiftView& view :
       {accepted(pay_out(1000)), see(show_shift, {shift}), see(list_shifts, {}).shifts.at(0),
        given(close_shift, {shift, cents(650)})}) {
    CHECK(view.expected_cash == std::nullopt);
    CHECK(view.variance == std::nullopt);
    CHECK(view.tallies.empty());
  }
  CHECK(see(show_shift, {shift}).variance == cents(-50));
}

TEST_CASE_FIXTURE(Till,
                  "an operator's discount is at most a tenth, until a manager says otherwise") {
  by_manager = false;
  const auto with = [&](double share) {
    return verdict(
        when(invoice::raise_invoice, {.lines = {thing(1000)}, .manual_discount = off(share)}));
  };
  CHECK(with(10) == "accepted");
  CHECK(with(11) == "forbidden");
}

TEST_CASE_FIXTURE(Till,
                  "a discount by hand is an exception of whoever gave it, and a comp is not one") {
  actor = given(staff::name_program, {"Ana"}).id;
  const auto id =
      given(invoice::raise_invoice, {.lines = {thing(1000)}, .manual_discount = off(cents(100))})
          .id;
  actor = given(staff::name_program, {"Bo"}).id;
  given(invoice::revise_invoice, {.invoice_id = id, .manual_discount = off(cents(350))});
  given(invoice::add_lines, {id, {thing(400)}});
  settle(given(invoice::comp, {id, 2, "Why"}));

  Lines rows;
  for (const auto& row : see(report_exceptions, {}).rows)
    rows.push_back(fmt::format("{} {} {}", row.staff, row.discounts, row.discounted.minor()));
  CHECK(rows == Lines{"Bo 1 250", "Ana 1 100"});
}

TEST_CASE_FIXTURE(Till, "the poker cage is one of the drawers") {
  const DrawerView its = see(list_drawers, {}).drawers.at(1);
  CHECK(its.is_cage);
  const auto shift = given(open_shift, {its.id, cents(5000)});
  given(cage::sell_chips, {{}, cents(2000)});
  CHECK(given(close_shift, {shift.id, cents(7000)}).variance == cents(0));
  check_books();
}

TEST_CASE_FIXTURE(
    Till, "reports count a split once and refunds on their own day, and open to their sources") {
  set({.tax_rate = percent(10)});
  actor = given(staff::name_program, {"Ana"}).id;
  const auto parent =
      given(invoice::split_invoice, {bill({thing(3000)}, mei).id, invoice::SplitMode::even, 2});
  settle(view(parent.children[0].id));
  accepted(pay(parent.children[1].id, cash, 2000));
  bill({thing(700)});
  given(invoice::issue, {bill({thing(1000)}).id});
  at("2026-03-07T12:00:00Z");
  actor = given(staff::name_program, {"Bo"}).id;
  accepted(refund(parent.children[0].id, 550));
  given(invoice::cancel, {bill({thing(100)}).id, "Why"});

  const Day friday = date("2026-03-06");
  CHECK(listed(see(report_revenue, {friday})) == Lines{"2026-03-06 4000", "2026-03-07 -500"});
  CHECK(listed(see(report_revenue, {friday, {}, Grouping::staff})) == Lines{"Ana 3500"});
  CHECK(listed(see(report_venues, {friday})) == Lines{"The Club 3500"});
  CHECK(listed(see(report_spenders, {friday})) == Lines{"Mei 2750"});
  CHECK(see(report_spenders, {friday}).rows.at(0).key == to_text(mei));
  CHECK(see(list_sources, {Measure::spend, friday, {}, to_text(mei)}).rows.size() == 3);
  const auto tenders = see(report_revenue, {friday, {}, Grouping::tender});
  CHECK(listed(tenders) == Lines{"cash 1650", "card 1100"});
  const auto tax = see(report_tax, {friday}).rows.at(0);
  CHECK(fmt::format("{} on {}", tax.tax.minor(), tax.taxable.minor()) == "350 on 3500");
  const auto exceptions = see(report_exceptions, {friday}).rows.at(0);
  CHECK(fmt::format("{} {} {}", exceptions.staff, exceptions.voided.minor(),
                    exceptions.refunded.minor()) == "Bo 110 550");
  const auto unpaid = see(report_outstanding, {});
  CHECK(fmt::format("{} {}", unpaid.outstanding.minor(), unpaid.pending.minor()) == "1100 770");

  const auto first = see(list_sources, {Measure::tenders, friday, {}, tenders.rows[1].key, {}, 1});
  const auto rest =
      see(list_sources, {Measure::tenders, friday, {}, tenders.rows[1].key, first.next});
  CHECK(first.rows.at(0).receipt_number == "OR26HQ000001");
  CHECK(rest.rows.at(0).amount == cents(-550));
  CHECK(rest.next == std::nullopt);
}

TEST_CASE_FIXTURE(Till,
                  "the trial balance types its accounts: deposits and tax are owed, bonuses and "
                  "comps are costs") {
  set({.tax_rate = percent(10)});
  top_up(5000);
  given(wallet::grant_bonus, {mei, cents(300), {}, "Why"});
  const auto id = bill({thing(1000), thing(400)}, mei).id;
  given(invoice::comp, {id, 2, "Why"});
  accepted(pay(id, terms::Method::wallet, 1100));

  Lines rows;
  for (const auto& row : see(report_trial_balance, {}).rows) {
    rows.push_back(
        fmt::format("{} {} {}", row.type, row.account, (row.debit - row.credit).minor()));
  }
  CHECK(rows == Lines{"asset till:drawers 5000", "liability invoice:tax -100",
                      "liability wallet:base -4200", "revenue invoice:sales -1400",
                      "expense promotion:bonus_credit 300", "expense promotion:comps 400"});
  CHECK(see(report_wallets, {}).base == cents(4200));
}

TEST_CASE_FIXTURE(Till,
                  "sales, discounts and comps are posted without the tax that prices include") {
  set({.tax_rate = percent(23), .tax_inclusive = true});
  const auto id = given(invoice::raise_invoice,
                        {.lines = {thing(12300), thing(2460)}, .manual_discount = off(50)})
                      .id;
  settle(given(invoice::comp, {id, 2, "Why"}));

  std::map<std::string, Money> balances;
  for (const auto& row : see(report_trial_balance, {}).rows)
    balances[row.account] = row.debit - row.credit;
  CHECK(balances["invoice:sales"] == cents(-12000));
  CHECK(balances["invoice:discounts"] == cents(5000));
  CHECK(balances["promotion:comps"] == cents(2000));
  CHECK(balances["invoice:tax"] == cents(-1150));
  check_books();
}

TEST_CASE_FIXTURE(Till, "each row of the trial balance is the sum of its account's events") {
  const PlayerId wei = given(players::register_player, {"Wei"}).id;
  top_up(5000);
  given(wallet::make_deposit, {wei, cents(300), card});
  accepted(pay(bill({thing(1100)}, mei).id, terms::Method::wallet, 1100));
  engine().flush();
  accepted(refund(settle(bill({thing(400)})).id, 150));
  top_up(20);

  const auto sum_of = [&](const std::string& account) {
    Money sum;
    for (const auto& event : accepted(events({.account = account})).events) {
      const auto is_its = [&](const audit::Leg& leg) { return leg.account.starts_with(account); };
      CHECK(std::ranges::any_of(event.postings, is_its));
      for (const auto& leg : event.postings) sum += is_its(leg) ? leg.amount : Money{};
    }
    return sum;
  };
  const auto rows = see(report_trial_balance, {}).rows;
  CHECK(rows.size() == 5);
  for (const auto& row : rows) CHECK(sum_of(row.account) == row.debit - row.credit);
  CHECK(sum_of("wallet:base:" + to_text(mei)) == cents(-3920));
  CHECK(verdict(events({.account = "wallet"})) == "invalid_request");
}

}  // namespace baize::testing::shifts_test
