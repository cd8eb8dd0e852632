#include "engine/catalogue.h"
#include "schemas/lights.h"

namespace baize::lights {

Area area() { return {.events = events_of(EventTypes{}), .rows = rows_of(RowTypes{})}; }

}  // namespace baize::lights
