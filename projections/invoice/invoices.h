#pragma once

#include "projections/audit.h"
#include "projections/invoice/figures.h"
#include "projections/reading.h"

namespace baize::invoice {

Outcome<const Invoice*> find_invoice(const Reading& at, InvoiceId id);
/// It has been neither issued nor split.
bool can_change(const Invoice& invoice);
/// It, or one of its children.
bool was_issued(const RowSource& rows, const Invoice& invoice);

Summary summary_of(const RowSource& rows, const Invoice& invoice);
InvoiceView view_of(const RowSource& rows, const Invoice& invoice);

Outcome<InvoiceView> show_invoice(const Reading& at, const ShowInvoice& query);
Outcome<Receipt> show_receipt(const Reading& at, const ShowReceipt& query);
Outcome<InvoicePage> list_invoices(const Reading& at, const ListInvoices& query);
Outcome<InvoicePage> list_my_receipts(const Reading& at, const ListMyReceipts& query);

/// Its receipt's number, once it has one.
std::optional<std::string> label_invoice(const RowSource& rows, const Secrets&, AnyId id);

// proof_tokens.cpp

std::string proof_token(const Secrets& secrets, InvoiceId id);
/// The invoice that a token was made for, if it is one of these.
const Invoice* opened_by(const RowSource& rows, const Secrets& secrets, std::string_view token);

// mending.cpp

/// What makes its figures add up, to what was paid if it has been. Nothing when they do.
std::optional<InvoiceAdjusted> adjustment_for(const Invoice& invoice);
void audit_figures(Audit& audit, const Invoice& invoice);

// numbering.cpp
void audit_numbers(Audit& audit);

// audit.cpp
void audit_invoices(Audit& audit);

}  // namespace baize::invoice
