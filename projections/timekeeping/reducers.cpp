#include "projections/rows.h"
#include "schemas/timekeeping.h"

namespace baize::timekeeping {

void reduce(Rows& rows, const Stamp& stamp, const ClockSet& event) {
  rows.put(Setting{stamp.position, event.time, event.time < event.was});
}

}  // namespace baize::timekeeping
