#pragma once

#include "engine/rules/context.h"
#include "schemas/invoice_api.h"

namespace baize::invoice {

// billing.cpp
Outcome<InvoiceView> raise_invoice(Context& at, const RaiseInvoice& command);
Outcome<InvoiceView> revise_invoice(Context& at, const ReviseInvoice& command);
Outcome<InvoiceView> add_lines(Context& at, const AddLines& command);
Outcome<InvoiceView> discount_line(Context& at, const DiscountLine& command);
Outcome<InvoiceView> remove_line(Context& at, const RemoveLine& command);
Outcome<InvoiceView> comp(Context& at, const Comp& command);

/// With no lines, on the venue's terms as they are now.
Bill new_bill(const Reading& at, std::optional<PlayerId> player);
/// Prices a bill and records it.
Outcome<InvoiceId> raise(Context& at, Bill bill, std::optional<HallSessionId> session = {});
/// The bill of an invoice that may still be changed.
Outcome<Bill> pending_bill(const Reading& at, InvoiceId id);
Outcome<InvoiceView> revise(Context& at, InvoiceId id, Bill bill);
/// One that is left with no lines goes.
Outcome<void> revise_or_withdraw(Context& at, InvoiceId id, const Bill& bill);

// splitting.cpp
Outcome<InvoiceView> split_invoice(Context& at, const Split& command);
Outcome<InvoiceView> unsplit(Context& at, const Unsplit& command);

// paying.cpp
Outcome<InvoiceView> issue(Context& at, const Issue& command);
Outcome<InvoiceView> pay(Context& at, const Pay& command);
Outcome<InvoiceView> write_off(Context& at, const WriteOff& command);
Outcome<Receipt> print_receipt(Context& at, const PrintReceipt& command);

/// Gives an invoice its receipt, its memberships and its rewards, once nothing is left to pay.
void close_if_settled(Context& at, InvoiceId id);
Outcome<void> part_with(Context& at, PlayerId player, bool forfeit);

// refunding.cpp
Outcome<Refund> refund(Context& at, const MakeRefund& command);
Outcome<InvoiceView> cancel(Context& at, const Cancel& command);
Outcome<Refund> print_credit_note(Context& at, const PrintCreditNote& command);

}  // namespace baize::invoice
