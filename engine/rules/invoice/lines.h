#pragma once

#include <span>

#include "engine/rules/context.h"
#include "schemas/invoice_api.h"

namespace baize::invoice {

/// By hand, of a line or a bill. Past the venue's limit, or when it is all of it, a manager is
/// needed.
Outcome<void> may_discount(const Context& at, Money discount, Money price);
/// The same, of a line's own discount.
Outcome<void> may_discount(const Context& at, const Bill& bill, const Line& line);

/// Adds what a request asks for to a bill, at the catalogue's prices and the venue's rates of now.
Outcome<void> append_lines(const Context& at, Bill& bill, std::span<const NewLine> given);

}  // namespace baize::invoice
