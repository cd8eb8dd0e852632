#pragma once

#include <span>

#include "projections/reading.h"
#include "schemas/invoice_api.h"

namespace baize::invoice {

/// Adds what a request asks for to a bill, at the catalogue's prices and the venue's rates of now.
Outcome<void> append_lines(const Reading& at, Bill& bill, std::span<const NewLine> given);

}  // namespace baize::invoice
