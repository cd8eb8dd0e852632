#include "engine/catalogue.h"
#include "engine/rules/rental/rules.h"
#include "projections/rental/rentals.h"

namespace baize::rental {

Area area() {
  return {.events = events_of(EventTypes{}),
          .rows = rows_of(RowTypes{}),
          .part_with = part_with,
          .audit = audit_rentals};
}

}  // namespace baize::rental
