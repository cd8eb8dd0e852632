// Each check of `reconcile`: its fault is planted by a rule with a bug, found, mended, and gone.

#include "engine/rules/audit/rules.h"
#include "engine/rules/drawer/rules.h"
#include "engine/rules/invoice/paperwork.h"
#include "projections/drawer/drawers.h"
#include "replay/reconcile/statement.h"
#include "tests/support/till.h"
#include "tests/support/tourney.h"

namespace baize::testing::findings_test {
namespace {

using audit::Check;
using audit::Tool;
using terms::Method;

/// Records any event, as an importer might.
template <class Event>
Outcome<Nothing> slip_in(Context& at, const Event& event) {
  at.record(event);
  return Nothing{};
}

Outcome<Nothing> mispost(Context& at, const Posting& leg) {
  at.record(NothingChanged{},
            transfer(leg.amount, {Ledger::audit_adjustments}, {leg.ledger, leg.holder}, leg.unit));
  return Nothing{};
}

/// What is found is returned, once a dry run has changed nothing, and an owner's apply has left
/// nothing for a second run.
std::vector<audit::Finding> found_and_mended(House& house) {
  const Position before = house.position();
  house.by_owner = true;
  auto faults = house.run(Tool::reconcile).faults;
  CHECK(house.position() == before);
  const auto applied = house.run(Tool::reconcile, true);
  CHECK(applied.repaired == faults);
  CHECK(applied.faults.empty());

  const Position mended = house.position();
  CHECK(house.run(Tool::reconcile, true).repaired.empty());
  CHECK(house.position() == mended);
  house.check_books();
  return faults;
}

/// Such as "cascade lines: 6000, not 6300".
Lines in_short(const std::vector<audit::Finding>& findings) {
  Lines lines;
  for (const auto& finding : findings) {
    lines.push_back(fmt::format("{} {}: {}, not {}", name_of(finding.check),
                                finding.field.value_or(""), finding.expected.value_or(""),
                                finding.found.value_or("")));
  }
  return lines;
}

struct Imported : Till {
  /// A paid invoice for 10.00, 20.00 and 30.00, whose figures are then spoiled.
  InvoiceId spoiled(const std::function<void(invoice::Bill&)>& spoil) {
    const InvoiceId id = settle(bill({thing(1000), thing(2000), thing(3000)})).id;
    auto figures = engine().rows().get<invoice::Invoice>(id).bill;
    spoil(figures);
    given(slip_in<invoice::InvoiceRevised>, {id, figures.figures.payable, cents(6000), figures});
    return id;
  }

  std::vector<std::int64_t> line_totals(InvoiceId id) {
    std::vector<std::int64_t> totals;
    for (const auto& line : view(id).lines) totals.push_back(line.figures.payable.minor());
    return totals;
  }

  /// A paid invoice whose receipt is this far from the next in sequence.
  InvoiceId misnumbered(std::int64_t by) {
    static constexpr auto close =
        +[](Context& at, const invoice::InvoicePaid& paid) -> Outcome<Nothing> {
      auto heading = invoice::next_heading(at, invoice::Series::receipts, {});
      heading.sequence += paid.heading.sequence;
      heading.number = fmt::format("OR26HQ{:06}", heading.sequence);
      at.record(invoice::InvoicePaid{paid.invoice_id, heading.number, heading});
      return Nothing{};
    };
    const InvoiceId id = bill({thing(0)}).id;
    given(close, {.invoice_id = id, .heading = {.sequence = by}});
    return id;
  }
};

void add_to_line(invoice::Line& line, std::int64_t amount) {
  line.figures.subtotal += cents(amount);
  line.figures.payable += cents(amount);
}

}  // namespace

TEST_CASE_FIXTURE(Imported, "a discount that is not the sum of its lines' is brought to them") {
  const auto id = spoiled([](auto& bill) { bill.figures.manual_discount = cents(500); });
  CHECK(in_short(found_and_mended(*this)) == Lines{"discounts manual_discount: 0, not 500"});
  CHECK(steps(view(id)) == "6000 -0 -0 -0 +0 +0 +0 = 6000");
}

TEST_CASE_FIXTURE(Imported, "what a line's steps leave over was a discount") {
  const auto id = spoiled([](auto& bill) { bill.lines[0].figures.subtotal = cents(1200); });
  CHECK(in_short(found_and_mended(*this)).front() == "discounts lines.1.payable: 1200, not 1000");
  CHECK(steps(view(id)) == "6200 -200 -0 -0 +0 +0 +0 = 6000");
}

TEST_CASE_FIXTURE(Imported, "the largest line absorbs a few cents") {
  const auto id = spoiled([](auto& bill) { add_to_line(bill.lines[0], 2); });
  CHECK(in_short(found_and_mended(*this)).front() == "absorption lines: 6000, not 6002");
  CHECK(line_totals(id) == std::vector<std::int64_t>{1002, 2000, 2998});
}

TEST_CASE_FIXTURE(Imported,
                  "a larger drift cascades over every line, and the receipt stays as printed") {
  const auto id = spoiled([](auto& bill) { add_to_line(bill.lines[0], 2000); });
  const auto printed = see(invoice::show_receipt, {id});
  CHECK(in_short(found_and_mended(*this)).front() == "cascade lines: 6000, not 8000");
  CHECK(line_totals(id) == std::vector<std::int64_t>{2250, 1500, 2250});
  CHECK(see(invoice::show_receipt, {id}) == printed);
}

TEST_CASE_FIXTURE(
    Imported, "the baseline lists the largest differences first, and never changes what was paid") {
  std::vector<InvoiceId> ids;
  for (const std::int64_t off : {30, -700, 200})
    ids.push_back(spoiled([&](auto& bill) { bill.figures.payable += cents(off); }));

  const auto faults = found_and_mended(*this);
  CHECK(in_short(faults) == Lines{"baseline payable: 6000, not 5300",
                                  "baseline payable: 6000, not 6200",
                                  "baseline payable: 6000, not 6030"});
  CHECK(faults[0].row == "invoice.invoice id=" + to_text(ids[1]));
  CHECK(faults[0].events.front() == position_of(id_cast(ids[1])));
  for (const InvoiceId id : ids) {
    CHECK(view(id).paid == cents(6000));
    CHECK(view(id).payable == cents(6000));
  }
}

TEST_CASE_FIXTURE(Imported, "a day's run leaves out the findings of other days") {
  spoiled([](auto& bill) { bill.figures.tax = cents(1); });
  at("2026-03-07T19:00:00Z");
  spoiled([](auto& bill) { bill.figures.tax = cents(2); });
  CHECK(in_short(run({.tool = Tool::reconcile, .day = date("2026-03-06")}).faults) ==
        Lines{"discounts tax: 0, not 1"});
  CHECK(run({.tool = Tool::reconcile, .day = date("2026-03-08")}).faults.empty());
}

TEST_CASE_FIXTURE(Imported, "a gap or a repeat in receipt numbers is found, and put on record") {
  settle(bill({thing(100)}));
  SUBCASE("a gap") {
    misnumbered(2);
    CHECK(found_and_mended(*this).at(0).message == "numbers are missing before OR26HQ000004");
  }
  SUBCASE("a repeat") {
    misnumbered(-1);
    CHECK(found_and_mended(*this).at(0).message == "OR26HQ000001 was given out twice");
  }
  CHECK(run(Tool::reconcile).closed == 1);
}

TEST_CASE("drawers, chips, prize pools and wallets are each checked against the journal") {
  Tourney room;
  room.host(friday(), {"Ana"});
  const AnyId till = id_cast(drawer::till_of(room.venue));
  room.given(mispost, {Ledger::till_drawers, till, Unit::money, cents(4)});
  room.given(mispost, {Ledger::cage_chips, id_cast(room.venue), Unit::chips, cents(3)});
  room.given(mispost, {Ledger::tournament_prize_pools, id_cast(room.id), Unit::money, cents(2)});
  room.given(mispost,
             {Ledger::wallet_rewards, id_cast(room.player("Ana")), Unit::points, cents(1)});
  const auto lines = in_short(found_and_mended(room));
  REQUIRE(lines.size() == 4);
  CHECK(lines[0].starts_with("drawers balance: "));
  CHECK(lines[1] == "chips chips: 0, not 3");
  CHECK(lines[2] == "prize_pools balance: -10000, not -9998");
  CHECK(lines[3] == "journal points: 0, not 1");
}

TEST_CASE_FIXTURE(Till, "a short drawer is a notice, which apply leaves and a manager closes") {
  const auto shift = given(drawer::open_shift, {{}, cents(10000)}).id;
  given(drawer::close_shift, {shift, cents(5000)});
  by_owner = true;
  const auto report = run(Tool::reconcile, true);
  CHECK(report.faults.empty());
  REQUIRE(report.notices.size() == 1);
  CHECK(report.notices[0].difference == cents(-5000));
  CHECK(report.notices[0].day == date("2026-03-06"));

  given(audit::close_notice, {id_cast(shift), Check::drawers, cents(-4000), "Another sum"});
  CHECK(run(Tool::reconcile).notices.size() == 1);
  given(audit::close_notice, {id_cast(shift), Check::drawers, cents(-5000), "Paid back"});
  CHECK(run(Tool::reconcile).notices.empty());
  CHECK(verdict(when(audit::close_notice, {id_cast(shift), Check::receipts, {}, "No"})) ==
        "invalid_request");
}

TEST_CASE_FIXTURE(Till,
                  "a statement is matched by reference, then amount, and the rest is listed") {
  const auto by_card = [&](std::int64_t amount, std::optional<std::string> reference = {}) {
    invoice::Pay pay{bill({thing(amount)}).id, {{Method::card, cents(amount)}}};
    pay.tenders[0].reference = std::move(reference);
    return given(invoice::pay, pay).id;
  };
  by_card(1000, "A1");
  by_card(2000, "B2");
  accepted(refund(by_card(3000), 500));
  by_card(4000);
  accepted(pay(bill({thing(700)}).id, Method::cash, 700));
  const Day day = date("2026-03-06");
  const std::vector<StatementLine> lines{{2, day, cents(1000), "a1"},
                                         {3, day, cents(2100), "B2"},
                                         {4, day + 1, cents(3000)},
                                         {5, day, cents(-500)},
                                         {6, day, cents(700)}};
  const auto match = [&] {
    return accepted(match_statement({engine().archive(), venue}, {}, lines));
  };

  const auto first = match();
  Lines said;
  for (const auto& notice : first.notices) said.push_back(notice.message);
  CHECK(first.matched == 3);
  CHECK(said == Lines{"40.00 on 2026-03-06 is in the books and not on the statement",
                      "7.00 on 2026-03-06 is on the statement and not in the books",
                      "21.00 on 2026-03-06 is in the books as 20.00 on 2026-03-06"});
  for (const auto& notice : first.notices)
    given(audit::close_notice,
          {*notice.subject_id, notice.check, notice.difference, "Asked the bank"});
  CHECK(match().notices.empty());
  CHECK(match().closed == 3);
}

}  // namespace baize::testing::findings_test
