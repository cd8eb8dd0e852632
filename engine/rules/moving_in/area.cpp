#include "engine/catalogue.h"
#include "projections/moving_in/moving_in.h"

namespace baize::moving_in {

Area area() {
  return {.events = events_of(EventTypes{}), .rows = rows_of(RowTypes{}), .audit = audit_openings};
}

}  // namespace baize::moving_in
