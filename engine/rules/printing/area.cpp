#include "engine/catalogue.h"
#include "schemas/printing.h"

namespace baize::printing {

Area area() { return {.events = events_of(EventTypes{}), .rows = rows_of(RowTypes{})}; }

}  // namespace baize::printing
