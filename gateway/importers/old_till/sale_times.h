#pragma once

#include <span>
#include <vector>

#include "gateway/importers/table/table.h"
#include "schemas/moving_in_api.h"

namespace baize::gateway::old_till {

/// For each row of sales: from its `time` and `date`, or else from the line of the same invoice
/// above it, or else from the `date` option.
Outcome<std::vector<moving_in::WrittenTime>> times_of(std::span<const table::Row> rows,
                                                      const moving_in::SalesOptions& options);

}  // namespace baize::gateway::old_till
