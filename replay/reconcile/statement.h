#pragma once

#include <span>

#include "replay/study.h"
#include "schemas/audit_api.h"

namespace baize {

/// A payment as a processor lists it. A refund is negative.
struct StatementLine {
  std::int64_t line = 0;
  Day date;
  Money amount;
  std::string reference;
};

/// Pairs lines with tenders: by reference, then by amount on the same date, then by amount a day
/// either way. What is left on either side is a notice.
Outcome<audit::StatementMatch> match_statement(const Study& books,
                                               const audit::MatchStatement& options,
                                               std::span<const StatementLine> given);

}  // namespace baize
