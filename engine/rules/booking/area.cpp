#include "engine/catalogue.h"
#include "schemas/booking.h"

namespace baize::booking {

Area area() { return {.events = events_of(EventTypes{}), .rows = rows_of(RowTypes{})}; }

}  // namespace baize::booking
