#include "engine/rules/invoice/pricing.h"

#include "engine/rules/invoice/discounts.h"
#include "projections/invoice/figures.h"
#include "projections/terms/terms.h"

namespace baize::invoice {
namespace {

using terms::rounding_of;

void add(Bill& bill, Money Figures::* figure, const Shares& shares) {
  for (std::size_t index = 0; index < shares.size(); ++index)
    bill.lines[index].figures.*figure += shares[index];
}

Money total(const Shares& shares) { return sum(shares, std::identity{}); }

void take_subtotal(Bill& bill) {
  for (Line& line : bill.lines) line.figures = {subtotal_of(line)};
}

void discount_by_hand(Bill& bill) {
  for (Line& line : bill.lines) {
    Figures& figures = line.figures;
    figures.manual_discount = own_discount(bill, line);
    if (line.comped) figures.manual_discount = figures.comp = figures.subtotal;
  }
  if (!bill.manual_discount) return;
  const Money off =
      terms::discount_on(sum(bill.lines, open_amount), *bill.manual_discount, rounding_of(bill));
  add(bill, &Figures::manual_discount, share_over(off, bill.lines, open_amount));
}

/// The tier's, unless an automatic campaign gives more.
void discount_for_member(Bill& bill, const Offers& offers) {
  Shares best = offers.tier ? tier_discount(bill, *offers.tier, offers) : Shares{};
  bill.campaign_id.reset();
  for (const auto* campaign : offers.automatic) {
    const auto its = campaign_discount(bill, *campaign, offers.zone);
    if (!its || total(*its) <= total(best)) continue;
    best = *its;
    bill.campaign_id = campaign->id;
  }
  const bool is_the_tiers = !bill.campaign_id && total(best).is_positive();
  bill.tier_id = is_the_tiers ? std::optional(offers.tier->id) : std::nullopt;
  add(bill, &Figures::member_discount, best);
}

void charge_service(Bill& bill) {
  const Money service =
      terms::at_rate(sum(bill.lines, open_amount), bill.service_charge_rate, rounding_of(bill));
  add(bill, &Figures::service_charge, share_over(service, bill.lines, open_amount));
}

void charge_tax(Bill& bill) {
  const auto base = [&](const Line& line) {
    return after_discounts(line.figures) +
           (bill.tax_on_service ? line.figures.service_charge : Money{});
  };
  for (const TaxLine& group : taxes_of(bill.lines)) {
    const auto in_group = [&](const Line& line) {
      return line.tax_rate == group.rate && line.tax_inclusive == group.inclusive ? base(line)
                                                                                  : Money{};
    };
    const std::int64_t rate = group.rate.millionths;
    const Money tax = scale(sum(bill.lines, in_group), rate,
                            Rate::whole + (group.inclusive ? rate : 0), rounding_of(bill));
    const Shares shares = share_over(tax, bill.lines, in_group);
    add(bill, &Figures::tax, shares);
    if (group.inclusive) add(bill, &Figures::included_tax, shares);
  }
  for (Line& line : bill.lines) line.figures.taxable = base(line) - line.figures.included_tax;
}

void round_total(Bill& bill) {
  const auto in_money = [](const Line& line) {
    return line.pay_with ? Money{} : total_of(line.figures);
  };
  const Money exact = sum(bill.lines, in_money);
  add(bill, &Figures::rounding, share_over(to_step(bill, exact) - exact, bill.lines, in_money));
}

}  // namespace

Outcome<void> price(Bill& bill, const Offers& offers) {
  take_subtotal(bill);
  discount_by_hand(bill);
  if (offers.coupon) {
    const auto shares = campaign_discount(bill, *offers.coupon, offers.zone);
    if (!shares) return refusal_of(shares);
    add(bill, &Figures::coupon_discount, *shares);
  }
  discount_for_member(bill, offers);
  charge_service(bill);
  charge_tax(bill);
  if (!bill.round_cash_only) round_total(bill);
  for (Line& line : bill.lines) line.figures.payable = total_of(line.figures);
  bill.figures = sum_of(bill.lines);
  return {};
}

}  // namespace baize::invoice
