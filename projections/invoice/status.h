#pragma once

#include "projections/rows.h"
#include "schemas/invoice.h"

namespace baize::invoice {

/// Adds or, with a `sign` of -1, takes away what other rows say of an invoice: the lists it is in,
/// and the campaigns it uses.
void account_for(Rows& rows, const Invoice& invoice, int sign);

/// How a reducer changes a status, and finds whether the invoice is now undone. A split invoice
/// follows its children in both.
void set_status(Rows& rows, InvoiceId id, Status status);

}  // namespace baize::invoice
