#include "projections/rows.h"
#include "schemas/audit.h"

namespace baize::audit {

void reduce(Rows& rows, const Stamp& stamp, const FindingClosed& event) {
  rows.put(ClosedFinding{event.subject_id, event.check, event.difference, event.reason, stamp.at,
                         stamp.actor_id});
}

/// It is recorded for its postings.
void reduce(Rows&, const Stamp&, const JournalAdjusted&) {}

}  // namespace baize::audit
