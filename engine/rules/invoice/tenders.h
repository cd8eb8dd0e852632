#pragma once

#include "engine/rules/context.h"
#include "schemas/invoice_api.h"

namespace baize::invoice {

/// Works out what a payment's tenders come to against an invoice that has been issued, and takes
/// those of a wallet out of it. `is_first` says that the invoice was pending until now.
Outcome<PaymentTaken> take_tenders(Context& at, const Invoice& invoice, const Pay& command,
                                   bool is_first);

}  // namespace baize::invoice
