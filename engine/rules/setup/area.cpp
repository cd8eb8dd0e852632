#include "engine/catalogue.h"
#include "schemas/setup.h"

namespace baize::setup {

Area area() { return {.events = events_of(EventTypes{}), .rows = rows_of(RowTypes{})}; }

}  // namespace baize::setup
