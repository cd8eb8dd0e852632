#include "engine/catalogue.h"
#include "schemas/moving_in.h"

namespace baize::moving_in {

Area area() { return {.events = events_of(EventTypes{}), .rows = rows_of(RowTypes{})}; }

}  // namespace baize::moving_in
