#pragma once

#include "events/outcome.h"
#include "schemas/invoice_api.h"

namespace baize::invoice {

/// What a refund takes off each line, and gives back to each tender.
struct Return {
  std::vector<Returned> lines;
  std::vector<Repaid> tenders;
  /// What it takes off the debt instead.
  Money forgiven;
};

/// Lines come off what is outstanding first. Refuses to give back more than has been paid and not
/// yet refunded.
Outcome<Return> return_for(const Invoice& invoice, const MakeRefund& command);
/// All that is left of every line, paid for or not, and of every tender, with its tip.
Return whole_return(const Invoice& invoice);

}  // namespace baize::invoice
