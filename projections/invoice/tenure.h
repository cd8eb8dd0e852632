#pragma once

// A member's tier follows from the terms that they have bought and kept. After a refund it is
// worked out again, as if what was refunded had never been sold.

#include "projections/rows.h"
#include "schemas/invoice.h"

namespace baize::invoice {

struct Membership {
  std::optional<TierId> tier_id;
  std::optional<Instant> until;

  friend bool operator==(const Membership&, const Membership&) = default;
};

bool sells_a_tier(const Bill& bill);

/// The days of a tier that a line has sold, less the share of its price that has gone back.
std::int64_t days_kept(const Invoice& invoice, const Returned& back);

Membership held_by(const RowSource& rows, PlayerId player);
/// It differs from what the member holds once a manager has set their tier.
Membership outcome_of(const RowSource& rows, const Tenure& tenure);

/// For the reducer of a paid invoice, while its member still holds what they had before it.
void add_to_tenure(Rows& rows, const Invoice& invoice);

}  // namespace baize::invoice
