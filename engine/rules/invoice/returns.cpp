// Every part of a refund is a share of what is left, so the last refund takes exactly the rest.

#include "engine/rules/invoice/returns.h"

#include <algorithm>
#include <map>

#include "projections/invoice/figures.h"

namespace baize::invoice {
namespace {

class Remains {
 public:
  explicit Remains(const Invoice& invoice) : invoice_(invoice) {
    for (const Returned& back : invoice.returned) {
      const Line& line = invoice.bill.lines[back.line - 1];
      const Figures& had = line.figures;
      lines.push_back({back.line, line.quantity - back.quantity, had.payable - back.amount,
                       had.tax - back.tax, had.taxable - back.taxable,
                       had.service_charge - back.service_charge});
    }
  }

  /// Bought with points or stamps, and so refunded only to them.
  [[nodiscard]] bool is_redeemed(const Returned& line) const {
    return invoice_.bill.lines[line.line - 1].pay_with.has_value();
  }

  [[nodiscard]] Money refundable() const {
    return sum(invoice_.repaid, [&](const Repaid& back) { return left_on(back); });
  }

  [[nodiscard]] Money in_money(const std::vector<Returned>& taken) const {
    return sum(taken,
               [&](const Returned& line) { return is_redeemed(line) ? Money{} : line.amount; });
  }

  /// The lines come off `debt` first, and the rest goes back to the tenders.
  [[nodiscard]] Return paid_back(std::vector<Returned> taken, Money debt) const {
    Return result{std::move(taken)};
    const Money amount = in_money(result.lines);
    result.forgiven = std::min(amount, debt);
    const auto shares = share_over(amount - result.forgiven, invoice_.repaid,
                                   [&](const Repaid& back) { return left_on(back); });
    for (const Repaid& back : invoice_.repaid) {
      const Repaid more = repayment(back, shares[back.tender - 1], result.lines);
      if (more.amount.is_positive() || more.units > 0) result.tenders.push_back(more);
    }
    return result;
  }

  /// What is left of each.
  std::vector<Returned> lines;

 private:
  [[nodiscard]] Money left_on(const Repaid& back) const {
    const Tender& tender = invoice_.tenders[back.tender - 1];
    return tender.line ? Money{} : tender.amount - back.amount;
  }

  [[nodiscard]] Repaid repayment(const Repaid& back, Money share,
                                 const std::vector<Returned>& taken) const {
    const Tender& tender = invoice_.tenders[back.tender - 1];
    Repaid more{back.tender, back.method, share};
    if (tender.line) {
      const auto line = std::ranges::find(taken, *tender.line, &Returned::line);
      if (line == taken.end()) return more;
      more.amount = line->amount;
      more.units = line->quantity * invoice_.bill.lines[line->line - 1].units;
    } else if (tender.units > 0) {
      const Money so_far = back.amount + share;
      more.units = scale(Money{tender.units}, so_far.minor(), tender.amount.minor(), Rounding::down)
                       .minor() -
                   back.units;
    } else if (tender.method == terms::Method::cash) {
      // It is all that has gone back so far that is rounded, so the roundings never add up.
      const Money so_far = back.amount + share;
      const Money handed = so_far == tender.amount
                               ? so_far
                               : std::min(to_step(invoice_.bill, so_far), tender.amount);
      more.rounding = handed - so_far - back.rounding;
    }
    return more;
  }

  const Invoice& invoice_;
};

/// The tax and the service charge in it go back in proportion.
Returned part_of(const Returned& left, Money amount, std::int64_t quantity) {
  if (amount == left.amount && quantity == left.quantity) return left;
  const auto share = [&](Money figure) {
    return left.amount.is_zero()
               ? Money{}
               : scale(figure, amount.minor(), left.amount.minor(), Rounding::half_even);
  };
  return {left.line,
          quantity,
          amount,
          share(left.tax),
          share(left.taxable),
          share(left.service_charge)};
}

Refusing too_much(std::string_view field, std::int64_t limit) {
  return refuse(Refusal::exceeds_refundable, {.field = std::string(field), .limit = limit});
}

Outcome<std::vector<Returned>> by_line(const Remains& remains, const std::vector<Pick>& picks,
                                       Money debt) {
  std::map<std::int64_t, std::int64_t> quantities;
  for (const Pick& pick : picks) {
    if (pick.line > std::ssize(remains.lines)) return not_found("line");
    quantities[pick.line] += pick.quantity.value_or(remains.lines[pick.line - 1].quantity);
  }
  std::vector<Returned> taken;
  for (const auto& [number, quantity] : quantities) {
    const Returned& left = remains.lines[number - 1];
    if (quantity > left.quantity || quantity == 0) return too_much("quantity", left.quantity);
    taken.push_back(
        part_of(left, scale(left.amount, quantity, left.quantity, Rounding::half_even), quantity));
  }
  const Money most = debt + remains.refundable();
  if (remains.in_money(taken) > most) return too_much("amount", most.minor());
  return taken;
}

Outcome<std::vector<Returned>> by_amount(const Remains& remains, Money amount, bool with_redeemed) {
  if (amount > remains.refundable()) return too_much("amount", remains.refundable().minor());
  const auto shares = share_over(amount, remains.lines, [&](const Returned& left) {
    return remains.is_redeemed(left) ? Money{} : left.amount;
  });
  std::vector<Returned> taken;
  for (const Returned& left : remains.lines) {
    const Money share = shares[left.line - 1];
    if (with_redeemed && remains.is_redeemed(left) && left.quantity > 0) taken.push_back(left);
    if (share.is_positive())
      taken.push_back(part_of(left, share, share == left.amount ? left.quantity : 0));
  }
  return taken;
}

}  // namespace

Outcome<Return> return_for(const Invoice& invoice, const MakeRefund& command) {
  if (int{!command.lines.empty()} + int{command.amount.has_value()} + int{command.all} != 1) {
    return refuse(Refusal::invalid_request, {.field = "amount", .cause = Cause::not_allowed},
                  "Give exactly one of lines, amount and all.");
  }
  const Remains remains(invoice);
  const Money debt = command.lines.empty() ? Money{} : outstanding(invoice);
  const auto taken =
      command.lines.empty()
          ? by_amount(remains, command.amount.value_or(remains.refundable()), command.all)
          : by_line(remains, command.lines, debt);
  if (!taken) return refusal_of(taken);
  Return result = remains.paid_back(*taken, debt);
  if (result.tenders.empty() && result.forgiven.is_zero()) return too_much("amount", 0);
  return result;
}

Return whole_return(const Invoice& invoice) {
  const Remains remains(invoice);
  auto lines = remains.lines;
  std::erase_if(lines, [](const Returned& left) { return left == Returned{left.line}; });
  Return result = remains.paid_back(lines, outstanding(invoice));
  for (const Repaid& back : invoice.repaid) {
    const Money tip = invoice.tenders[back.tender - 1].tip;
    if (tip.is_zero()) continue;
    auto its = std::ranges::lower_bound(result.tenders, back.tender, {}, &Repaid::tender);
    if (its == result.tenders.end() || its->tender != back.tender)
      its = result.tenders.insert(its, {back.tender, back.method});
    its->tip = tip;
  }
  return result;
}

}  // namespace baize::invoice
