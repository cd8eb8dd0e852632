#pragma once

// For any area's reducer: what an event adds to the day's figures.

#include "projections/rows.h"
#include "schemas/takings.h"

namespace baize::takings {

/// In place of a member of staff, for sales that were imported.
inline constexpr std::int64_t old_till = -1;

struct Amount {
  Measure measure;
  std::int64_t key = 0;
  Money amount;
  Money taxable;
};

template <class Kind>
std::int64_t key_of(Id<Kind> id) {
  return static_cast<std::int64_t>(id.bits);
}

void add(Rows& rows, const Stamp& stamp, const Amount& added, std::optional<InvoiceId> invoice);

/// Under whoever ran the command.
inline void add_for_staff(Rows& rows, const Stamp& stamp, Measure measure, Money amount,
                          std::optional<InvoiceId> invoice = {}) {
  add(rows, stamp, {measure, key_of(stamp.actor_id), amount}, invoice);
}

}  // namespace baize::takings
