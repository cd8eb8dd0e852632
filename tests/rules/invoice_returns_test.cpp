// What refunds, credits, voids and recoveries put back.

#include <map>

#include "engine/rules/drawer/rules.h"
#include "projections/drawer/drawers.h"
#include "projections/players/players.h"
#include "projections/takings/reports.h"
#include "tests/support/till.h"

namespace baize::testing::invoice_returns_test {
namespace {

using namespace invoice;
using terms::Method;
using Balances = std::map<std::string, std::int64_t>;

struct Returns : Till {
  /// The accounts that are not at zero, with debits positive.
  Balances balances() {
    Balances found;
    for (const auto& row : see(takings::report_trial_balance, {}).rows) {
      if (row.debit != row.credit) found[row.account] = (row.debit - row.credit).minor();
    }
    return found;
  }

  Refund credit_line(InvoiceId id, std::int64_t line) {
    return given(invoice::refund, {.invoice_id = id, .lines = {{line}}, .reason = "Why"});
  }
};

struct Memberships : Till {
  InvoiceId sell(TierId tier) { return settle(bill({{.tier_id = tier}}, mei)).id; }

  /// Whether Mei has this tier, until this many days after the clock's start.
  bool has(TierId tier, std::int64_t count) {
    const auto member = see(players::show_player, {mei});
    return member.tier_id == tier && member.tier_until == start + days(count);
  }

  Instant start = engine().now();
  TierId silver = given(offers::add_tier, {"Silver", off(5), {}, cents(3000), 100}).id;
  TierId gold = given(offers::add_tier, {"Gold", off(10), {}, cents(6000), 30}).id;
};

}  // namespace

TEST_CASE_FIXTURE(Memberships, "undoing an upgrade brings back the earlier tier and its term") {
  const auto first = sell(silver);
  at("2026-03-16T19:00:00Z");
  const auto upgrade = sell(gold);
  REQUIRE(has(gold, 40));

  SUBCASE("by a void") {
    given(cancel, {upgrade, "Why"});
    CHECK(has(silver, 100));
  }
  SUBCASE("after its renewal, in either order") {
    const auto renewal = sell(gold);
    refund_all(upgrade);
    CHECK(has(gold, 40));
    refund_all(renewal);
    CHECK(has(silver, 100));
  }
  SUBCASE("but not one that has been refunded too") {
    refund_all(first);
    CHECK(has(gold, 40));
    refund_all(upgrade);
    CHECK(see(players::show_player, {mei}).tier_id == std::nullopt);
  }
  check_books();
}

TEST_CASE_FIXTURE(Memberships, "a refund by amount takes its share of the term") {
  const auto id = sell(silver);
  accepted(refund(id, 1));
  CHECK(has(silver, 100));
  accepted(refund(id, 1499));
  CHECK(has(silver, 50));
  accepted(refund(id, 1499));
  CHECK(see(players::show_player, {mei}).tier_id == std::nullopt);
}

TEST_CASE_FIXTURE(Memberships, "a refund leaves what a manager has given since") {
  const auto id = sell(gold);
  SUBCASE("more days") {
    given(players::change_player,
          {.player_id = mei, .tier_id = gold, .tier_until = start + days(37)});
    refund_all(id);
    CHECK(has(gold, 7));
  }
  SUBCASE("another tier") {
    given(players::change_player,
          {.player_id = mei, .tier_id = silver, .tier_until = start + days(9)});
    refund_all(id);
    CHECK(has(silver, 9));
  }
}

TEST_CASE_FIXTURE(Returns, "a debt that was written off is recovered against bad debts") {
  set({.rounding_step = cents(5), .round_cash_only = true});
  top_up(100);
  const auto id = given(write_off, {bill({thing(3002)}, mei).id, "Gone"}).id;
  CHECK(verdict(pay(id, Method::wallet, 100)) == "tender_not_allowed");
  CHECK(verdict(pay(id, Method::card, 3003)) == "overpayment");
  const auto part = accepted(pay(id, Method::card, 1000));
  CHECK(part.status == Status::written_off);
  CHECK(part.cash_due == cents(2000));
  CHECK(balances()["invoice:bad_debts"] == 2002);
  check_books();

  CHECK(accepted(pay(id, Method::cash, 2000)).receipt_number == "OR26HQ000001");
  CHECK(balances() == Balances{{"invoice:rounding", 2},
                               {"invoice:sales", -3002},
                               {"till:card", 1000},
                               {"till:drawers", 2100},
                               {"wallet:base", -100}});
  check_books();
}

TEST_CASE_FIXTURE(Returns,
                  "a line of an unpaid invoice comes off the debt before any money moves") {
  set({.tax_rate = percent(10)});
  const auto id = given(issue, {bill({thing(1000), thing(2000), thing(500)}).id}).id;
  const Refund note = credit_line(id, 1);
  CHECK(note.forgiven == cents(1100));
  CHECK(note.tenders.empty());
  CHECK(view(id).outstanding_amount == cents(2750));
  CHECK(balances()["invoice:tax"] == -250);

  SUBCASE("and one that clears the debt gives the rest back, and the receipt") {
    accepted(pay(id, Method::card, 1000));
    const Refund second = credit_line(id, 2);
    CHECK(second.forgiven == cents(1750));
    CHECK(second.amount == cents(450));
    CHECK(see(show_receipt, {id}).forgiven == cents(2850));
    CHECK(balances()["till:card"] == 550);
  }
  SUBCASE("and crediting them all is a void") {
    credit_line(id, 2);
    credit_line(id, 3);
    CHECK(view(id).status == Status::cancelled);
    CHECK(view(id).receipt_number == std::nullopt);
  }
  check_books();
}

TEST_CASE_FIXTURE(Returns, "a void returns the tip and reverses the comp, on its own drawer") {
  const DrawerId bar = given(drawer::add_drawer, {"Bar"}).id;
  const auto shift = given(drawer::open_shift, {.drawer_id = bar}).id;
  const auto id = bill({thing(1000), thing(400)}).id;
  given(comp, {id, 2, "Cold", bar});
  given(invoice::pay, {id, {{Method::cash, cents(1000), cents(150)}}, bar});
  SUBCASE("alone") {}
  SUBCASE("after a refund, which leaves the tip") {
    given(invoice::refund, {.invoice_id = id, .all = true, .reason = "Why", .drawer_id = bar});
    CHECK(balances()["till:tips"] == -150);
  }
  CHECK(given(cancel, {id, "Mistake", bar}).refunds.back().tenders.at(0).tip == cents(150));
  CHECK(balances() == Balances{{"invoice:refunds", 1000}, {"invoice:sales", -1000}});

  const auto tallies = see(drawer::show_takings, {shift}).tallies;
  CHECK(std::ranges::count(tallies, drawer::Flow::voids, &drawer::Tally::flow) == 1);
  CHECK(std::ranges::count(tallies, drawer::Flow::comps, &drawer::Tally::flow) == 1);
  check_books();
}

TEST_CASE_FIXTURE(Returns, "cash goes back in whole steps, and in all exactly as it was paid") {
  set({.rounding_step = cents(5), .round_cash_only = true});
  const auto id = bill({thing(333, 3)}).id;
  accepted(pay(id, Method::cash, 1000));
  for (const std::int64_t left : {665, 335, 0}) {
    given(invoice::refund, {.invoice_id = id, .lines = {{1, 1}}, .reason = "Why"});
    CHECK(balances()["till:drawers"] == left);
    check_books();
  }
}

TEST_CASE_FIXTURE(Returns, "a credit note's reprint is identical but for its copy mark") {
  const auto id = given(issue, {bill({thing(1000), thing(500)}).id}).id;
  Refund original = given(print_credit_note, {id, credit_line(id, 1).id});
  CHECK_FALSE(original.copy);
  accepted(pay(id, Method::card, 500));
  original.copy = true;
  CHECK(given(print_credit_note, {id, original.id}) == original);
  CHECK(verdict(when(print_credit_note, {bill({thing(1)}).id, original.id})) == "not_found");
}

}  // namespace baize::testing::invoice_returns_test
