#include "engine/catalogue.h"
#include "engine/rules/booking/rules.h"
#include "projections/booking/bookings.h"

namespace baize::booking {

Area area() {
  return {.events = events_of(EventTypes{}),
          .rows = rows_of(RowTypes{}),
          .deadlines = {{booking_lapses, mark_no_show}},
          .reversals = reversals(),
          .part_with = part_with};
}

}  // namespace baize::booking
