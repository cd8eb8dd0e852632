#pragma once

#include "engine/rules/context.h"
#include "schemas/invoice.h"

namespace baize::invoice {

/// Gives the member of an invoice that has just been paid the terms that it sold.
void start_terms(Context& at, const Invoice& invoice);

/// Whether the member's tier is still what this invoice and those around it made it. Ask before
/// the credit note is recorded.
bool is_in_tenure(const Reading& at, const Invoice& invoice);

/// Takes away the days that a credit note has just refunded, of an invoice as it `was` before.
/// Within a tenure, a tier of which nothing is left gives way to the one that it replaced.
void shorten_terms(Context& at, const Invoice& was, bool in_tenure);

}  // namespace baize::invoice
