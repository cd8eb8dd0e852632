#include "engine/catalogue.h"
#include "schemas/counter.h"

namespace baize::counter {

Area area() { return {.events = events_of(EventTypes{}), .rows = rows_of(RowTypes{})}; }

}  // namespace baize::counter
