#include "engine/rules/invoice/dealing.h"

#include <algorithm>

#include "projections/invoice/figures.h"

namespace baize::invoice {
namespace {

/// `part` / `whole` of a figure, which is all of it when both are nothing.
struct Fraction {
  std::int64_t part;
  std::int64_t whole;

  Money operator()(Money figure, Rounding rounding = Rounding::half_even) const {
    return part == whole ? figure : scale(figure, part, whole, rounding);
  }
};

Money added_tax(const Figures& figures) { return figures.tax - figures.included_tax; }

/// The figures that follow the others. The discounts are rounded together, so that they never come
/// to more than the price.
Figures discounts_and_included_tax(const Figures& had, Fraction of) {
  const std::array discounts{had.manual_discount, had.coupon_discount, had.member_discount};
  const auto off = share_over(of(sum(discounts, std::identity{})), discounts, std::identity{});
  return {.manual_discount = off[0],
          .coupon_discount = off[1],
          .member_discount = off[2],
          .comp = of(had.comp),
          .included_tax = of(had.included_tax)};
}

Money net_of(const Figures& figures) { return after_discounts(figures) - figures.included_tax; }

/// Follows the part's own price and service charge, so that its receipt agrees with itself. A
/// hybrid split has moved the service charge to a line of its own, and left its tax behind.
Money taxable_of(const Figures& its, const Figures& had, Fraction of) {
  const Money taxed_service = had.taxable - net_of(had);
  const Money service =
      taxed_service == had.service_charge ? its.service_charge : of(taxed_service);
  return std::clamp(net_of(its) + service, Money{}, had.taxable);
}

Line take(Line& line, Figures figures) {
  figures.payable = total_of(figures);
  for (const auto figure : every_figure) line.figures.*figure -= figures.*figure;
  Line taken = line;
  taken.figures = figures;
  return taken;
}

Line take_amount(Line& line, Money amount) {
  const Figures& had = line.figures;
  const Fraction of{amount.minor(), had.payable.minor()};
  Figures its = discounts_and_included_tax(had, of);
  its.rounding = of(had.rounding, Rounding::down);
  const auto charges = share_over(
      amount - its.rounding, std::array{after_discounts(had), had.service_charge, added_tax(had)},
      std::identity{});
  its.subtotal = charges[0] + its.manual_discount + its.coupon_discount + its.member_discount;
  its.service_charge = charges[1];
  its.tax = charges[2] + its.included_tax;
  its.taxable = taxable_of(its, had, of);
  return take(line, its);
}

Money payable_of(const Line& line) { return line.figures.payable; }

/// Shares out the whole steps of `total`.
std::vector<Money> in_steps(Money total, Money step, const std::vector<Money>& weights) {
  auto amounts =
      share_over(scale(total, 1, step.minor(), Rounding::down), weights, std::identity{});
  for (Money& amount : amounts) amount = scale(amount, step.minor(), 1, Rounding::down);
  return amounts;
}

}  // namespace

Line take_quantity(Line& line, std::int64_t quantity) {
  const Figures& had = line.figures;
  const Fraction of{quantity, line.quantity};
  Figures its = discounts_and_included_tax(had, of);
  its.subtotal = of(had.subtotal);
  its.service_charge = of(had.service_charge);
  its.tax = of(added_tax(had)) + its.included_tax;
  its.taxable = taxable_of(its, had, of);
  const Fraction of_price{total_of(its).minor(), (had.payable - had.rounding).minor()};
  its.rounding = of_price(had.rounding, Rounding::down);

  Line taken = take(line, its);
  taken.quantity = quantity;
  line.quantity -= quantity;
  return taken;
}

void deal_by_amount(Lines lines, const std::vector<Money>& amounts, Hands& hands) {
  for (std::size_t hand = 0; hand < hands.size(); ++hand) {
    const auto shares = share_over(amounts[hand], lines, payable_of);
    for (std::size_t index = 0; index < lines.size(); ++index) {
      Line& line = lines[index];
      Line share = take_amount(line, shares[index]);
      const bool is_free = hand == 0 && line.unit_price.is_zero() && line.kind != LineKind::service;
      if (share.figures == Figures{} && !is_free) continue;
      share.is_share = true;
      share.quantity = 1;
      share.unit_price = share.figures.subtotal;
      hands[hand].push_back(std::move(share));
    }
  }
}

void deal_evenly(const Lines& lines, Money step, Hands& hands) {
  const Money total = sum(lines, payable_of);
  auto amounts = in_steps(total, step, std::vector(hands.size(), Money{1}));
  amounts.back() += total - sum(amounts, std::identity{});
  deal_by_amount(lines, amounts, hands);
}

void round_hands(Money step, Hands& hands) {
  std::vector<Money> exact;
  exact.reserve(hands.size());
  for (const Lines& lines : hands) exact.push_back(sum(lines, payable_of));
  const auto rounded = in_steps(sum(exact, std::identity{}), step, exact);

  for (std::size_t hand = 0; hand < hands.size(); ++hand) {
    const auto shares = share_over(rounded[hand] - exact[hand], hands[hand], payable_of);
    for (std::size_t index = 0; index < shares.size(); ++index) {
      hands[hand][index].figures.rounding += shares[index];
      hands[hand][index].figures.payable += shares[index];
    }
  }
}

}  // namespace baize::invoice
