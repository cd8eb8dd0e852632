// Random bills, splits and refunds, in currencies of 0, 2 and 3 decimals.

#include <map>
#include <random>

#include "tests/support/exact_model.h"
#include "tests/support/till.h"

namespace baize::testing::invoice_property_test {
namespace {

using namespace invoice;
using terms::Method;

class RandomBills : public Till {
 public:
  RandomBills(const std::string& currency, unsigned seed) : Till(currency), random_(seed) {
    make_member({"Tier", terms::Discount{tier_}});
    given(offers::add_campaign, {"Coupon", "C", {coupon_}});
    given(wallet::grant_bonus, {mei, cents(300'000), {}, "Why"});
    top_up(1'000'000'000);
  }

  void try_one() {
    const Bill whole = priced();
    check_lines_add_up(whole);
    if (roll(5) == 0) return run_up_a_debt(whole);
    if (whole.payable < cents(8 * step_) || roll(3) == 0) return pay_and_refund(whole);

    const Split split = split_of(whole);
    const Bill parent = given(split_invoice, split);
    std::vector<Line> lines;
    for (const Summary& child : parent.children) {
      const Bill part = view(child.id);
      check_lines_add_up(part);
      check_is_part_of(whole, part);
      if (split.mode != SplitMode::hybrid) check_tax_bases(part);
      lines.insert(lines.end(), part.lines.begin(), part.lines.end());
      pay_and_refund(part);
    }
    for (const auto figure : every_figure) {
      const auto of = [&](const Line& line) { return line.figures.*figure; };
      REQUIRE(sum(lines, of) == sum(whole.lines, of));
    }
    REQUIRE(view(whole.id).status == Status::paid);
  }

 private:
  std::int64_t roll(std::int64_t sides) { return static_cast<std::int64_t>(random_() % sides); }

  Bill priced() {
    const bool half_up = roll(2) == 0;
    const bool on_service = roll(2) == 0;
    const std::int64_t service_rate = 50'000 * roll(4);
    const std::int64_t step = std::array{1, 5, 10, 100}.at(roll(4));
    step_ = step;
    on_service_ = on_service;
    set({.service_charge_rate = Rate{service_rate},
         .tax_on_service = on_service,
         .rounding_step = cents(step),
         .round_half_up = half_up,
         .points_per_unit = Rate{Rate::whole}});
    const auto share = [&](std::int64_t amount, std::int64_t rate) {
      return model::nearest(model::Wide{amount} * rate, 1'000'000, half_up);
    };

    RaiseInvoice order{
        .player_id = mei, .coupon = "C", .manual_discount = terms::Discount{Rate{roll(300'000)}}};
    std::int64_t left = 0;
    for (auto count = 1 + roll(5); count > 0; --count) {
      NewLine& line =
          order.lines.emplace_back(thing(roll(roll(2) == 0 ? 30 : 50'000), 1 + roll(4)));
      line.tax_rate = Rate{std::array{0, 55'000, 230'000}.at(roll(3))};
      line.tax_inclusive = roll(2) == 0;
      left += line.unit_price->minor() * line.quantity;
    }
    Bill bill = given(raise_invoice, order);

    REQUIRE(bill.subtotal == cents(left));
    for (const auto& [rate, figure] :
         {std::pair{*order.manual_discount->rate, bill.manual_discount},
          {coupon_, bill.coupon_discount},
          {tier_, bill.member_discount}}) {
      REQUIRE(figure == cents(share(left, rate.millionths)));
      left -= figure.minor();
    }
    REQUIRE(bill.service_charge == cents(share(left, service_rate)));
    left += bill.service_charge.minor() + added_tax(bill, on_service, half_up);
    REQUIRE(bill.payable == cents(model::nearest(left, step, half_up) * step));
    return bill;
  }

  static std::int64_t added_tax(const Bill& bill, bool on_service, bool half_up) {
    std::map<std::pair<std::int64_t, bool>, std::int64_t> bases;
    for (const Line& line : bill.lines) {
      const Figures& its = line.figures;
      const Money base = its.subtotal - its.manual_discount - its.coupon_discount -
                         its.member_discount + (on_service ? its.service_charge : Money{});
      bases[{line.tax_rate.millionths, line.tax_inclusive}] += base.minor();
    }
    std::int64_t all = 0;
    std::int64_t added = 0;
    for (const auto& [kind, base] : bases) {
      const auto tax = model::nearest(model::Wide{base} * kind.first,
                                      1'000'000 + (kind.second ? kind.first : 0), half_up);
      all += tax;
      added += kind.second ? 0 : tax;
    }
    REQUIRE(bill.tax == cents(all));
    return added;
  }

  static void check_lines_add_up(const Bill& bill) {
    Money payable;
    for (const Line& line : bill.lines) {
      const Figures& its = line.figures;
      REQUIRE_FALSE(its.payable.is_negative());
      REQUIRE(its.payable == its.subtotal - its.manual_discount - its.coupon_discount -
                                 its.member_discount + its.service_charge + its.tax -
                                 its.included_tax + its.rounding);
      payable += its.payable;
    }
    REQUIRE(payable == bill.payable);
  }

  void check_tax_bases(const Bill& part) const {
    for (const Line& line : part.lines) {
      const Figures& its = line.figures;
      const Money service = on_service_ ? its.service_charge : Money{};
      REQUIRE(its.taxable == after_discounts(its) - its.included_tax + service);
    }
  }

  void check_is_part_of(const Bill& whole, const Bill& part) const {
    REQUIRE(part.payable.minor() % step_ == 0);
    for (const Line& line : part.lines) {
      REQUIRE(line.figures.subtotal == cents(line.unit_price.minor() * line.quantity));
      REQUIRE_FALSE(after_discounts(line.figures).is_negative());
      for (const auto figure : every_figure) {
        const auto of = [&](const Line& its) { return its.figures.*figure; };
        if (figure != &Figures::rounding) REQUIRE_FALSE(of(line).is_negative());
        const bool is_stepped = figure == &Figures::rounding && step_ > 1;
        if (!is_stepped && sum(whole.lines, of).is_zero()) REQUIRE(of(line).is_zero());
      }
    }
  }

  Split split_of(const Bill& whole) {
    Split split{whole.id, static_cast<SplitMode>(roll(4))};
    if (split.mode == SplitMode::custom) {
      const Money first = cents(step_ * (1 + roll(whole.payable.minor() / step_ - 1)));
      split.amounts = {first, whole.payable - first};
    } else if (split.mode == SplitMode::even || whole.lines.size() < 2) {
      return {whole.id, SplitMode::even, 2 + roll(6)};
    } else {
      split.shares = {{{{1, 1}}}, {{{2}}}};
      for (std::int64_t line = 1;
           split.mode == SplitMode::itemised && line <= std::ssize(whole.lines); ++line) {
        if (line > 2 || (line == 1 && whole.lines[0].quantity > 1))
          split.shares[1].lines.push_back({line});
      }
    }
    return split;
  }

  /// A debt has lines credited and is part paid, in any order, and may be written off on the way.
  void run_up_a_debt(const Bill& bill) {
    set({.points_per_unit = Rate{}});
    Bill debt = given(issue, {bill.id});
    for (auto steps = roll(6); steps > 0 && debt.status == Status::outstanding; --steps) {
      const Money owed = debt.outstanding_amount;
      Money settled = cents(1 + roll(owed.minor()));
      if (roll(2) == 0) {
        accepted(pay(bill.id, Method::card, settled.minor()));
      } else {
        const auto note = when(invoice::refund, {.invoice_id = bill.id,
                                                 .lines = {{1 + roll(std::ssize(bill.lines)), 1}},
                                                 .reason = "Why"});
        settled = note ? note->forgiven : Money{};
        if (note && settled < owed) REQUIRE(note->amount == cents(0));
      }
      debt = view(bill.id);
      REQUIRE(debt.outstanding_amount == owed - settled);
      REQUIRE((debt.status == Status::outstanding) == (settled < owed));
    }
    if (debt.status == Status::outstanding) {
      if (roll(2) == 0) given(write_off, {bill.id, "Why"});
      debt = accepted(pay(bill.id, Method::card, debt.outstanding_amount.minor()));
    }
    REQUIRE(debt.paid + debt.forgiven == bill.payable);
    REQUIRE(debt.written_off == cents(0));
  }

  void pay_and_refund(const Bill& bill) {
    Pay payment{bill.id};
    std::int64_t due = bill.payable.minor();
    for (const Method method : {Method::wallet, Method::card, Method::cash}) {
      const std::int64_t amount = method == Method::cash ? due : roll(due + 1);
      if (amount > 0) payment.tenders.push_back({method, cents(amount)});
      due -= amount;
    }
    const Bill paid = given(invoice::pay, payment);

    std::int64_t left = bill.payable.minor();
    for (auto tries = roll(5); tries > 0; --tries) {
      const std::int64_t amount = 1 + roll(left + 2);
      const bool by_line = roll(2) == 0;
      const auto note =
          by_line ? when(invoice::refund, {.invoice_id = bill.id,
                                           .lines = {{1 + roll(std::ssize(bill.lines)), 1}},
                                           .reason = "Why"})
                  : refund(bill.id, amount);
      if (!by_line) REQUIRE(note.has_value() == (amount <= left));
      if (!note) REQUIRE(verdict(note) == "exceeds_refundable");
      left -= note ? note->amount.minor() : 0;
      REQUIRE(left >= 0);
    }
    if (left > 0) REQUIRE(refund_all(bill.id).amount == cents(left));
    check_all_went_back(paid, view(bill.id));
  }

  void check_all_went_back(const Bill& paid, const Bill& refunded) const {
    std::map<Method, Money> kept;
    for (const Tender& tender : paid.tenders) kept[tender.method] += tender.amount;
    for (const Refund& note : refunded.refunds) {
      for (const Repaid& back : note.tenders) {
        const Money handed = back.amount + back.rounding;
        kept[back.method] -= handed;
        REQUIRE_FALSE(handed.is_negative());
        REQUIRE_FALSE(kept[back.method].is_negative());
        if (back.method == Method::cash && kept[back.method].is_positive())
          REQUIRE(handed.minor() % step_ == 0);
      }
    }
    for (const auto& [method, amount] : kept) REQUIRE(amount == cents(0));
    for (const Returned& back : refunded.returned) {
      const Figures& its = paid.lines[back.line - 1].figures;
      if (its.payable.is_positive()) REQUIRE(back.tax == its.tax);
    }
  }

  std::mt19937 random_;
  std::int64_t step_ = 1;
  bool on_service_ = false;
  Rate tier_{75'000};
  Rate coupon_{125'000};
};

}  // namespace

TEST_CASE(
    "random bills match an exact model, split to the cent, and refund no more than was paid") {
  for (unsigned seed = 0; const char* currency : {"EUR", "JPY", "KWD"}) {
    RandomBills till(currency, ++seed);
    for (int count = 0; count < 150; ++count) {
      INFO(currency, " bill ", count);
      till.try_one();
    }
    CHECK(till.credit() == "1000000000+300000");
    CHECK(till.purse().points + till.purse().points_owed == 0);
    till.check_books();
  }
}

}  // namespace baize::testing::invoice_property_test
