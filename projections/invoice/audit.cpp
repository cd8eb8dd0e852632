#include "projections/invoice/earnings.h"
#include "projections/invoice/invoices.h"
#include "projections/terms/terms.h"

namespace baize::invoice {
namespace {

void audit_invoice(Audit& audit, const Invoice& invoice) {
  const auto expect = [&](Ledger ledger, Money debit) {
    audit.expect(at_venue(ledger, invoice.venue_id), debit);
  };
  for (const Line& line : invoice.bill.lines) {
    const Figures& figures = line.figures;
    const Earnings earnings = earnings_of(line);
    const Money voided_comp = invoice.status == Status::cancelled ? earnings.comp : Money{};
    expect(earnings.ledger, voided_comp - earnings.list_price);
    expect(Ledger::invoice_discounts, earnings.discounts);
    expect(Ledger::promotion_comps, earnings.comp - voided_comp);
    expect(Ledger::invoice_service_charge, -figures.service_charge);
    expect(Ledger::invoice_tax, -figures.tax);
    expect(Ledger::invoice_rounding, -figures.rounding);
  }
  for (const Returned& back : invoice.returned) {
    expect(Ledger::invoice_refunds, back.amount - back.tax - back.service_charge);
    expect(Ledger::invoice_service_charge, back.service_charge);
    expect(Ledger::invoice_tax, back.tax);
  }
  for (std::size_t index = 0; index < invoice.tenders.size(); ++index) {
    const Tender& tender = invoice.tenders[index];
    const Repaid& back = invoice.repaid[index];
    expect(Ledger::till_tips, back.tip - tender.tip);
    expect(Ledger::invoice_rounding, back.rounding);
    if (tender.method > terms::Method::wallet) {
      expect(Ledger::promotion_redemptions, tender.amount - back.amount);
    }
  }
  expect(Ledger::invoice_receivable, outstanding(invoice));
  expect(Ledger::invoice_bad_debts, invoice.written_off);
}

}  // namespace

void audit_invoices(Audit& audit) {
  audit.each<Invoice>([&](const Invoice& invoice) {
    audit_figures(audit, invoice);
    if (invoice.issued_by) audit_invoice(audit, invoice);
  });
  audit_numbers(audit);
}

}  // namespace baize::invoice
