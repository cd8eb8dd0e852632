// An invoice from when it is issued.

#include "projections/drawer/drawers.h"
#include "projections/invoice/figures.h"
#include "projections/invoice/status.h"
#include "projections/invoice/tenure.h"
#include "projections/takings/totals.h"

namespace baize::invoice {
namespace {

using drawer::Flow;
using takings::Measure;

/// Revenue stays with whoever issued the invoice, through its refunds too.
void count_sale(Rows& rows, const Stamp& stamp, const Invoice& invoice, Money amount, Money tax) {
  takings::add(rows, stamp, {Measure::revenue, takings::key_of(*invoice.issued_by), amount - tax},
               invoice.id);
  if (const auto player = invoice.bill.player_id) {
    takings::add(rows, stamp, {Measure::spend, takings::key_of(*player), amount}, invoice.id);
  }
}

void count_tax(Rows& rows, const Stamp& stamp, const Invoice& invoice, const Line& line, Money tax,
               Money taxable) {
  if (line.kind == LineKind::service) return;
  takings::add(rows, stamp, {Measure::tax, line.tax_rate.millionths, tax, taxable}, invoice.id);
}

void count_tender(Rows& rows, const Stamp& stamp, InvoiceId invoice, DrawerId drawer, Flow flow,
                  terms::Method method, Money amount) {
  takings::add(rows, stamp, {Measure::tenders, static_cast<std::int64_t>(method), amount}, invoice);
  drawer::note(rows, stamp, drawer, flow, method, amount);
}

void take_number(Rows& rows, const Stamp& stamp, Series series, const Heading& heading) {
  rows.put(LastNumber{stamp.venue_id, series, heading.year, heading.sequence});
}

}  // namespace

void reduce(Rows& rows, const Stamp& stamp, const InvoiceIssued& event) {
  auto& invoice = rows.edit<Invoice>(event.invoice_id);
  invoice.issued_by = stamp.actor_id;
  count_sale(rows, stamp, invoice, event.payable, invoice.bill.figures.tax);
  for (const Line& line : invoice.bill.lines) {
    invoice.returned.push_back({std::ssize(invoice.returned) + 1});
    count_tax(rows, stamp, invoice, line, line.figures.tax, line.figures.taxable);
  }
  set_status(rows, invoice.id, Status::outstanding);
}

void reduce(Rows& rows, const Stamp& stamp, const PaymentTaken& event) {
  auto& invoice = rows.edit<Invoice>(event.invoice_id);
  for (const Tender& tender : event.tenders) {
    invoice.tenders.push_back(tender);
    invoice.repaid.push_back({std::ssize(invoice.tenders), tender.method});
    count_tender(rows, stamp, invoice.id, event.drawer_id, Flow::sales, tender.method,
                 tender.amount);
    if (tender.tip.is_positive())
      drawer::note(rows, stamp, event.drawer_id, Flow::tips, tender.method, tender.tip);
  }
  const Money rounding = sum(event.rounding, std::identity{});
  if (event.is_recovery) invoice.written_off -= event.amount - rounding;
  if (event.rounding.empty()) return;

  for (std::size_t index = 0; index < event.rounding.size(); ++index) {
    Figures& figures = invoice.bill.lines.at(index).figures;
    figures.rounding += event.rounding[index];
    figures.payable += event.rounding[index];
  }
  invoice.bill.figures = sum_of(invoice.bill.lines);
  count_sale(rows, stamp, invoice, rounding, {});
}

void reduce(Rows& rows, const Stamp& stamp, const InvoicePaid& event) {
  auto& invoice = rows.edit<Invoice>(event.invoice_id);
  invoice.receipt = event.heading;
  invoice.paid_at = stamp.position;
  if (sells_a_tier(invoice.bill)) add_to_tenure(rows, invoice);
  take_number(rows, stamp, Series::receipts, event.heading);
  rows.put(Numbered{stamp.venue_id, event.heading.year, event.heading.sequence, event.invoice_id});
  set_status(rows, event.invoice_id, Status::paid);
}

void reduce(Rows& rows, const Stamp& stamp, const Refunded& event) {
  auto& invoice = rows.edit<Invoice>(event.invoice_id);
  for (const Returned& back : event.lines) {
    Returned& all = invoice.returned.at(back.line - 1);
    all = {
        all.line,           all.quantity + back.quantity, all.amount + back.amount,
        all.tax + back.tax, all.taxable + back.taxable,   all.service_charge + back.service_charge};
    count_tax(rows, stamp, invoice, invoice.bill.lines.at(back.line - 1), -back.tax, -back.taxable);
  }
  for (const Repaid& back : event.tenders) {
    Repaid& all = invoice.repaid.at(back.tender - 1);
    all = {all.tender,
           all.method,
           all.amount + back.amount,
           all.units + back.units,
           all.rounding + back.rounding,
           all.tip + back.tip};
    if (back.amount.is_positive() || back.units > 0) {
      count_tender(rows, stamp, invoice.id, event.drawer_id, Flow::refunds, back.method,
                   -(back.amount + back.rounding));
    }
    if (back.tip.is_positive())
      drawer::note(rows, stamp, event.drawer_id, Flow::tips, back.method, -back.tip);
  }
  invoice.forgiven += event.forgiven;
  const Money credit = event.amount + event.forgiven + sum(event.tenders, &Repaid::rounding);
  count_sale(rows, stamp, invoice, -credit, -sum(event.lines, &Returned::tax));
  if (!event.is_void) takings::add_for_staff(rows, stamp, Measure::refunds, credit, invoice.id);

  invoice.refund_ids.push_back(event.refund_id);
  auto& note =
      rows.put(Refund{event.refund_id, invoice.id, event.amount, event.credit_note, event.heading,
                      event.lines, event.tenders, event.forgiven, event.reason});
  if (invoice.receipt) note.receipt_number = invoice.receipt->number;
  take_number(rows, stamp, Series::credit_notes, event.heading);
  set_status(rows, invoice.id, invoice.status);
}

void reduce(Rows& rows, const Stamp& stamp, const InvoiceCancelled& event) {
  set_status(rows, event.invoice_id, Status::cancelled);
  takings::add_for_staff(rows, stamp, Measure::voids, event.amount, event.invoice_id);
  drawer::note(rows, stamp, event.drawer_id, Flow::voids, {}, event.amount);
}

void reduce(Rows& rows, const Stamp&, const DebtWrittenOff& event) {
  rows.edit<Invoice>(event.invoice_id).written_off = event.amount;
  set_status(rows, event.invoice_id, Status::written_off);
}

void reduce(Rows& rows, const Stamp&, const ReceiptPrinted& event) {
  ++rows.edit<Invoice>(event.invoice_id).prints;
}

void reduce(Rows& rows, const Stamp&, const CreditNotePrinted& event) {
  rows.edit<Refund>(event.refund_id).copy = true;
}

void reduce(Rows& rows, const Stamp& stamp, const InvoiceAdjusted& event) {
  auto& invoice = rows.edit<Invoice>(event.invoice_id);
  if (invoice.receipt && !invoice.as_printed) invoice.as_printed = invoice.bill;
  const Money more = event.payable - std::exchange(invoice.bill, event.bill).figures.payable;
  if (invoice.issued_by && !more.is_zero()) count_sale(rows, stamp, invoice, more, {});
}

}  // namespace baize::invoice
