// Invoices whose figures do not add up. The rules make none, but imported history may hold some.
// What was paid is never in doubt: the total is brought to that, the lines to the total, and the
// steps to the lines.

#include <algorithm>

#include "projections/invoice/invoices.h"

namespace baize::invoice {
namespace {

using audit::Check;

struct Flaw {
  Check check;
  std::string_view message;
  std::string field;
  Money expected;
  Money found;
};

Money payable_of(const Line& line) { return line.figures.payable; }

Money rightful_total(const Invoice& invoice) {
  const bool is_settled = invoice.status == Status::paid && invoice.child_ids.empty();
  return is_settled ? paid(invoice) + invoice.forgiven : invoice.bill.figures.payable;
}

bool one_line_absorbs(const Bill& bill, Money gap) {
  return std::abs(gap.minor()) <= std::ssize(bill.lines);
}

std::optional<Flaw> flaw_in_steps(const Bill& bill) {
  for (std::size_t index = 0; index < bill.lines.size(); ++index) {
    const Figures& its = bill.lines[index].figures;
    if (total_of(its) == its.payable) continue;
    return Flaw{Check::discounts, "a line's steps do not come to its total",
                "lines." + std::to_string(index + 1) + ".payable", total_of(its), its.payable};
  }
  const Figures lines = sum_of(bill.lines);
  for (const Field& step : Figures::schema.fields) {
    const Money expected{step.load(step.in(&lines))};
    const Money found{step.load(step.in(&bill.figures))};
    if (expected == found) continue;
    return Flaw{Check::discounts, "a step of an invoice is not the sum of its lines",
                std::string(step.name), expected, found};
  }
  return std::nullopt;
}

/// The gravest.
std::optional<Flaw> flaw_in(const Invoice& invoice) {
  const Bill& bill = invoice.bill;
  if (bill.lines.empty()) return std::nullopt;
  const Money total = rightful_total(invoice);
  if (bill.figures.payable != total) {
    return Flaw{Check::baseline, "a paid invoice's total is not what was paid", "payable", total,
                bill.figures.payable};
  }
  if (const Money lines = sum(bill.lines, payable_of); lines != total) {
    return Flaw{one_line_absorbs(bill, total - lines) ? Check::absorption : Check::cascade,
                "an invoice's lines do not come to its total", "lines", total, lines};
  }
  return flaw_in_steps(bill);
}

/// What the steps leave over was a discount, unless that would make it less than none.
void mend_steps(Figures& figures) {
  const Money over = total_of(figures) - figures.payable;
  if (figures.manual_discount + over >= figures.comp) {
    figures.manual_discount += over;
  } else {
    figures.rounding -= over;
  }
}

std::vector<Money> shares_of(Money gap, const Bill& bill) {
  const auto largest = std::ranges::max_element(bill.lines, {}, payable_of);
  if (one_line_absorbs(bill, gap) || !payable_of(*largest).is_positive()) {
    std::vector<Money> shares(bill.lines.size());
    shares[largest - bill.lines.begin()] = gap;
    return shares;
  }
  return share_over(gap, bill.lines,
                    [](const Line& line) { return std::max(payable_of(line), Money{}); });
}

}  // namespace

std::optional<InvoiceAdjusted> adjustment_for(const Invoice& invoice) {
  const auto flaw = flaw_in(invoice);
  if (!flaw) return std::nullopt;
  InvoiceAdjusted adjusted{invoice.id, flaw->check, rightful_total(invoice), invoice.bill};
  Bill& bill = adjusted.bill;
  const auto shares = shares_of(adjusted.payable - sum(bill.lines, payable_of), bill);
  for (std::size_t index = 0; index < shares.size(); ++index) {
    Figures& figures = bill.lines[index].figures;
    mend_steps(figures);
    figures.rounding += shares[index];
    figures.payable += shares[index];
  }
  bill.figures = sum_of(bill.lines);
  return adjusted;
}

void audit_figures(Audit& audit, const Invoice& invoice) {
  const auto flaw = flaw_in(invoice);
  if (!flaw) return;
  auto finding = finding_about(invoice.id, flaw->check, flaw->found - flaw->expected, invoice.day,
                               std::string(flaw->message));
  finding.row = "invoice.invoice id=" + to_text(invoice.id);
  finding.field = flaw->field;
  finding.expected = std::to_string(flaw->expected.minor());
  finding.found = std::to_string(flaw->found.minor());
  audit.fault(std::move(finding));
}

}  // namespace baize::invoice
