#pragma once

// What paying and refunding have in common.

#include "engine/rules/context.h"
#include "schemas/invoice.h"

namespace baize::invoice {

/// With the next number of its series, which is taken by the event that holds it.
Heading next_heading(const Context& at, Series series, const Bill& bill);

/// What a tender was paid into. A wallet's credit posts for itself, and has none.
std::optional<Account> account_of(terms::Method method, VenueId venue, DrawerId drawer);

/// Of points, stamps or tokens.
Unit unit_of(terms::Method method);

/// Takes back what is left of an invoice's rewards, in the proportion of `part` to `whole`.
void take_back_rewards(Context& at, InvoiceId invoice, Money part, Money whole);

}  // namespace baize::invoice
