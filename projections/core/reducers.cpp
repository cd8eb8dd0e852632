#include "projections/core/journal.h"

namespace baize {

void post(Rows& rows, std::span<const Posting> postings) {
  for (const Posting& leg : postings) {
    rows.edit_or_add(Balance{leg.ledger, leg.holder, leg.unit}).amount += leg.amount;
  }
}

// These three are recorded for the outcome in their envelope, and change no row.
void reduce(Rows&, const Stamp&, const CommandRefused&) {}
void reduce(Rows&, const Stamp&, const NothingChanged&) {}
void reduce(Rows&, const Stamp&, const BatchCommitted&) {}

void reduce(Rows& rows, const Stamp& stamp, const ActionUndone& event) {
  rows.put(Undone{event.action, stamp.at});
}

void reduce(Rows& rows, const Stamp&, const DeadlinePassed& event) {
  rows.erase<Deadline>(event.due, event.rule, event.subject);
}

void reduce(Rows& rows, const Stamp&, const KeyDestroyed& event) {
  rows.put(Erased{event.person_id});
}

}  // namespace baize
