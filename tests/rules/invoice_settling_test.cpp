#include "engine/rules/organisation/rules.h"
#include "tests/support/till.h"

namespace baize::testing::invoice_settling_test {
namespace {

using namespace invoice;
using enum terms::Method;

std::vector<std::int64_t> payables(const InvoiceView& parent) {
  std::vector<std::int64_t> amounts;
  amounts.reserve(parent.children.size());
  for (const auto& child : parent.children) amounts.push_back(child.payable.minor());
  return amounts;
}

}  // namespace

TEST_CASE_FIXTURE(Till, "only cash gives change, whatever the order of the tenders") {
  const auto id = bill({thing(3000)}).id;
  CHECK(verdict(pay(id, card, 3001)) == "overpayment");
  CHECK(verdict(when(invoice::pay, {id, {{card, cents(3000)}, {cash, cents(1)}}})) ==
        "overpayment");
  const auto paid =
      given(invoice::pay, {id, {{cash, cents(5000)}, {card, cents(1000), cents(200), "AUTH 1"}}});
  CHECK(paid.change == cents(3000));
  CHECK(paid.paid == cents(3000));
  CHECK(verdict(pay(id, cash, 1)) == "invoice_closed");
  check_books();
}

TEST_CASE_FIXTURE(Till, "where only cash is rounded, a card pays the exact amount") {
  set({.rounding_step = cents(5), .round_cash_only = true});
  CHECK(settle(bill({thing(1003)})).payable == cents(1003));
  const auto mixed = bill({thing(1003)});
  CHECK(mixed.cash_due == cents(1005));
  CHECK(accepted(pay(mixed.id, card, 501)).cash_due == cents(500));
  const auto paid = accepted(pay(mixed.id, cash, 500));
  CHECK(steps(paid) == "1003 -0 -0 -0 +0 +0 -2 = 1001");
  CHECK(paid.status == Status::paid);
  CHECK(refund_all(mixed.id).amount == cents(1001));
  check_books();
}

TEST_CASE_FIXTURE(
    Till,
    "receipts are numbered as they are paid, by venue and year, and a void keeps its number") {
  const auto first = bill({thing(100)});
  given(cancel, {bill({thing(100)}).id, "Mistake"});
  const auto second = settle(bill({thing(100)}));
  CHECK(second.receipt_number == "OR26HQ000001");
  const auto voided = given(cancel, {second.id, "Mistake"});
  CHECK(voided.receipt_number == "OR26HQ000001");
  CHECK(voided.refunds.at(0).credit_note == "CN26HQ000001");
  CHECK(settle(first).receipt_number == "OR26HQ000002");
  CHECK(see(list_invoices, {.receipt_number = "or26hq000002"}).invoices.at(0).id == first.id);

  at("2027-01-01T05:59:00Z");
  CHECK(settle(bill({thing(100)})).receipt_number == "OR26HQ000003");
  at("2027-01-01T06:00:00Z");
  CHECK(settle(bill({thing(100)})).receipt_number == "OR27HQ000001");
  venue = given(organisation::open_venue, {"Annex", "AX", "UTC"}).id;
  CHECK(settle(bill({thing(100)})).receipt_number == "OR27AX000001");
  CHECK(verdict(ask(show_invoice, {first.id})) == "not_found");
  check_books();
}

TEST_CASE_FIXTURE(Till, "a reprint is identical but for its copy mark") {
  set({.tax_rate = percent(6), .legal_name = "Cloth Ltd", .tax_number = "123"});
  const auto unpaid = bill({thing(1000, 2)}, mei);
  CHECK(verdict(when(print_receipt, {unpaid.id})) == "invoice_not_paid");
  settle(unpaid);
  Receipt original = given(print_receipt, {unpaid.id});
  CHECK_FALSE(original.copy);
  CHECK(original.heading.tax_number == "123");

  set({.tax_rate = percent(9), .legal_name = "Other Ltd"});
  given(players::change_player, {mei, "Renamed"});
  given(organisation::change_venue, {"Elsewhere", "Asia/Tokyo"});
  accepted(refund(unpaid.id, 500));
  original.copy = true;
  CHECK(given(print_receipt, {unpaid.id}) == original);
}

TEST_CASE_FIXTURE(Till, "a debt takes only money, and can be written off or voided") {
  top_up(5000);
  const auto id = given(issue, {bill({thing(3000)}, mei).id}).id;
  CHECK(verdict(pay(id, terms::Method::wallet, 100)) == "tender_not_allowed");
  accepted(pay(id, card, 1000));
  CHECK(verdict(refund(id, 1001)) == "exceeds_refundable");

  SUBCASE("written off") {
    const auto closed = given(write_off, {id, "Gone"});
    CHECK(closed.written_off == cents(2000));
    CHECK(closed.outstanding_amount == cents(0));
    CHECK(refund_all(id).amount == cents(1000));
  }
  SUBCASE("voided") {
    const auto note = given(cancel, {id, "Mistake"}).refunds.at(0);
    CHECK(note.amount == cents(1000));
    CHECK(note.forgiven == cents(2000));
  }
  CHECK(see(list_invoices, {.unpaid = true}).invoices.empty());
  check_books();
}

TEST_CASE_FIXTURE(Till,
                  "a refund gives back the price paid, with its tax, to the tenders it came from") {
  set({.tax_rate = percent(10)});
  const auto id =
      given(raise_invoice, {.lines = {thing(1000, 3), thing(7000)}, .manual_discount = off(10)}).id;
  given(invoice::pay, {id, {{card, cents(6600)}, {cash, cents(3300)}}});
  const auto note = given(invoice::refund, {.invoice_id = id, .lines = {{1, 1}}, .reason = "Why"});
  CHECK(note.lines == std::vector<Returned>{{1, 1, cents(990), cents(90), cents(900)}});
  CHECK(note.tenders == std::vector<Repaid>{{1, card, cents(660)}, {2, cash, cents(330)}});
  CHECK(verdict(when(invoice::refund,
                     {.invoice_id = id, .lines = {{1, 2}, {1, 1}}, .reason = "Why"})) ==
        "exceeds_refundable");
  check_books();
}

TEST_CASE_FIXTURE(
    Till, "an itemised split must claim every line, and a hybrid shares the rest and the service") {
  set({.service_charge_rate = percent(10)});
  const auto id = bill({thing(1000, 3), thing(2000), thing(501)}).id;
  const std::vector<Share> two{{{{1, 2}}}, {{{1}, {2}}}};
  CHECK(verdict(
            when(split_invoice, {.invoice_id = id, .mode = SplitMode::itemised, .shares = two})) ==
        "split_does_not_add_up");
  CHECK(payables(
            given(split_invoice, {.invoice_id = id, .mode = SplitMode::hybrid, .shares = two})) ==
        std::vector<std::int64_t>{2526, 3525});

  given(unsplit, {id});
  const auto parent = given(
      split_invoice,
      {.invoice_id = id, .mode = SplitMode::itemised, .shares = {{{{1, 2}, {3}}}, {{{1}, {2}}}}});
  CHECK(payables(parent) == std::vector<std::int64_t>{2751, 3300});
  CHECK(verdict(pay(id, card, 1)) == "invoice_is_split");
  settle(view(parent.children[0].id));
  CHECK(verdict(when(unsplit, {id})) == "invoice_not_pending");
  CHECK(view(id).status == Status::outstanding);
  settle(view(parent.children[1].id));
  CHECK(view(id).status == Status::paid);

  CHECK(verdict(refund(id, 1)) == "invoice_is_split");
  accepted(refund(parent.children[1].id, 300));
  CHECK(view(id).refunded == cents(300));
  CHECK(given(cancel, {id, "Mistake"}).status == Status::cancelled);
  check_books();
}

TEST_CASE_FIXTURE(Till, "where totals are rounded, every part of a split is on the step") {
  set({.rounding_step = cents(5)});
  const auto id = bill({thing(333), thing(334), thing(333)}).id;
  const auto parts = [&](const Split& split) {
    const auto amounts = payables(given(split_invoice, split));
    given(unsplit, {id});
    return amounts;
  };
  CHECK(parts({id, SplitMode::even, 3}) == std::vector<std::int64_t>{335, 335, 330});
  CHECK(parts({.invoice_id = id, .mode = SplitMode::itemised, .shares = {{{{1}}}, {{{2}, {3}}}}}) ==
        std::vector<std::int64_t>{335, 665});
  CHECK(verdict(when(split_invoice, {id, SplitMode::custom, {}, {cents(333), cents(667)}})) ==
        "split_does_not_add_up");
}

TEST_CASE_FIXTURE(Till, "where only cash is rounded, one part of an even split has the odd cents") {
  set({.rounding_step = cents(5), .round_cash_only = true});
  CHECK(payables(given(split_invoice, {bill({thing(1003)}).id, SplitMode::even, 3})) ==
        std::vector<std::int64_t>{335, 335, 333});
}

TEST_CASE_FIXTURE(Till, "a remainder that rounds to no cash is settled with no tender") {
  set({.rounding_step = cents(5), .round_cash_only = true});
  const auto id = bill({thing(1002)}).id;
  CHECK(verdict(when(invoice::pay, {id})) == "invalid_request");
  accepted(pay(id, terms::Method::card, 1000));
  const auto closed = given(invoice::pay, {id});
  CHECK(closed.status == invoice::Status::paid);
  CHECK(closed.rounding == cents(-2));
  check_books();
}

}  // namespace baize::testing::invoice_settling_test
