#include "projections/invoice/figures.h"

#include <map>

#include "projections/terms/terms.h"

namespace baize::invoice {

Money own_discount(const Bill& bill, const Line& line) {
  if (!line.discount) return {};
  return terms::discount_on(subtotal_of(line), *line.discount, terms::rounding_of(bill));
}

Money to_step(const Bill& bill, Money amount) {
  return terms::to_step(amount, bill.rounding_step, terms::rounding_of(bill));
}

Money in_cash(const Bill& bill, Money due) {
  return bill.round_cash_only ? to_step(bill, due) : due;
}

Figures sum_of(std::span<const Line> lines) {
  Figures total;
  for (const Line& line : lines) {
    for (const auto figure : every_figure) total.*figure += line.figures.*figure;
  }
  return total;
}

std::vector<TaxLine> taxes_of(std::span<const Line> lines) {
  std::map<std::pair<Rate, bool>, TaxLine> by_rate;
  for (const Line& line : lines) {
    if (line.kind == LineKind::service) continue;
    const TaxLine blank{line.tax_rate, line.tax_inclusive};
    TaxLine& taxed = by_rate.try_emplace({blank.rate, blank.inclusive}, blank).first->second;
    taxed.taxable += line.figures.taxable;
    taxed.tax += line.figures.tax;
  }
  std::vector<TaxLine> taxes;
  taxes.reserve(by_rate.size());
  for (const auto& [rate, taxed] : by_rate) taxes.push_back(taxed);
  return taxes;
}

}  // namespace baize::invoice
