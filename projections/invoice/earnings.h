#pragma once

#include "events/postings.h"
#include "projections/invoice/figures.h"

namespace baize::invoice {

/// A line as the journal has it: without any tax that its price includes.
struct Earnings {
  /// Table time, or sales.
  Ledger ledger;
  Money list_price;
  Money discounts;
  Money comp;
};

inline Earnings earnings_of(const Line& line) {
  const auto net = [&](Money gross) {
    const std::int64_t included = line.tax_inclusive ? line.tax_rate.millionths : 0;
    return scale(gross, Rate::whole, Rate::whole + included, Rounding::half_even);
  };
  const Figures& its = line.figures;
  const Money discounts = net(its.subtotal - after_discounts(its) - its.comp);
  const Money comp = net(its.comp);
  const bool is_time = line.kind == LineKind::time || line.kind == LineKind::package;
  return {is_time ? Ledger::invoice_table_time : Ledger::invoice_sales,
          after_discounts(its) - its.included_tax + discounts + comp, discounts, comp};
}

}  // namespace baize::invoice
