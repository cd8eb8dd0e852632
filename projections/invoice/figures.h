#pragma once

// The arithmetic of an invoice.

#include <array>
#include <functional>
#include <span>

#include "schemas/invoice_api.h"

namespace baize::invoice {

inline constexpr std::array every_figure{
    &Figures::subtotal,        &Figures::manual_discount, &Figures::coupon_discount,
    &Figures::member_discount, &Figures::service_charge,  &Figures::tax,
    &Figures::rounding,        &Figures::payable,         &Figures::comp,
    &Figures::included_tax,    &Figures::taxable};

inline Money after_discounts(const Figures& figures) {
  return figures.subtotal - figures.manual_discount - figures.coupon_discount -
         figures.member_discount;
}

/// What the other steps make it, whatever `payable` says.
inline Money total_of(const Figures& figures) {
  return after_discounts(figures) + figures.service_charge + figures.tax - figures.included_tax +
         figures.rounding;
}

inline Money subtotal_of(const Line& line) {
  return scale(line.unit_price, line.quantity, 1, Rounding::down);
}

/// What a line's own discount takes off it.
Money own_discount(const Bill& bill, const Line& line);

/// The nearest amount that is a whole number of the bill's rounding steps.
Money to_step(const Bill& bill, Money amount);
/// What settles `due` in notes and coins.
Money in_cash(const Bill& bill, Money due);

Figures sum_of(std::span<const Line> lines);
/// By rate, the included after the added.
std::vector<TaxLine> taxes_of(std::span<const Line> lines);

template <class Items, class Amount>
Money sum(const Items& items, Amount amount) {
  Money total;
  for (const auto& item : items) total += std::invoke(amount, item);
  return total;
}

/// Shares an amount over items in proportion to `weight`. With no weight, it must be nothing.
template <class Items, class Weight>
std::vector<Money> share_over(Money amount, const Items& items, Weight weight) {
  if (amount.is_zero()) return std::vector<Money>(items.size());
  std::vector<std::int64_t> weights;
  weights.reserve(items.size());
  for (const auto& item : items) weights.push_back(Money(std::invoke(weight, item)).minor());
  return share_out(amount, weights);
}

inline bool is_open(const Invoice& invoice) { return invoice.status <= Status::outstanding; }
inline Money paid(const Invoice& invoice) { return sum(invoice.tenders, &Tender::amount); }
inline Money refunded(const Invoice& invoice) { return sum(invoice.repaid, &Repaid::amount); }

/// What no credit note has taken back.
inline Money left_of(const Invoice& invoice) {
  return invoice.bill.figures.payable - refunded(invoice) - invoice.forgiven;
}

/// Of one that is not split.
inline Money outstanding(const Invoice& invoice) {
  return is_open(invoice) ? invoice.bill.figures.payable - paid(invoice) - invoice.forgiven
                          : Money{};
}

/// What a payment can still settle: a debt that was written off can be recovered.
inline Money unsettled(const Invoice& invoice) {
  return outstanding(invoice) + invoice.written_off;
}

}  // namespace baize::invoice
