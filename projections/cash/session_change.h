#pragma once

#include "projections/rows.h"
#include "schemas/cash.h"

namespace baize::cash {

/// Adds or, with a `sign` of -1, takes away all that other rows say of a session: its seat, its
/// player's presence and lifetime figures, and its deadlines.
void account_for(Rows& rows, const Session& session, int sign);

/// How every reducer changes a session, so that those rows stay in step with it.
template <class Change>
void change_session(Rows& rows, SessionId id, Change change) {
  auto& session = rows.edit<Session>(id);
  account_for(rows, session, -1);
  change(session);
  account_for(rows, session, 1);
}

}  // namespace baize::cash
