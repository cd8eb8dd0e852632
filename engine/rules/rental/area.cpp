#include "engine/catalogue.h"
#include "schemas/rental.h"

namespace baize::rental {

Area area() { return {.events = events_of(EventTypes{}), .rows = rows_of(RowTypes{})}; }

}  // namespace baize::rental
