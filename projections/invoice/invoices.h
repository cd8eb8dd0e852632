#pragma once

#include "projections/audit.h"
#include "projections/invoice/figures.h"
#include "projections/reading.h"

namespace baize::invoice {

Outcome<const Invoice*> find_invoice(const Reading& at, InvoiceId id);

Summary summary_of(const RowSource& rows, const Invoice& invoice);
InvoiceView view_of(const RowSource& rows, const Invoice& invoice);

Outcome<InvoiceView> show_invoice(const Reading& at, const ShowInvoice& query);
Outcome<Receipt> show_receipt(const Reading& at, const ShowReceipt& query);
Outcome<InvoicePage> list_invoices(const Reading& at, const ListInvoices& query);
Outcome<InvoicePage> list_my_receipts(const Reading& at, const ListMyReceipts& query);

/// Its receipt's number, once it has one.
std::optional<std::string> label_invoice(const RowSource& rows, const Secrets&, AnyId id);

// audit.cpp
void audit_invoices(Audit& audit);

}  // namespace baize::invoice
