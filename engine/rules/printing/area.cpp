#include "engine/catalogue.h"
#include "projections/printing/printing.h"

namespace baize::printing {

Area area() {
  return {.events = events_of(EventTypes{}),
          .rows = rows_of(RowTypes{}),
          .labellers = {{"Printer", label_printer}}};
}

}  // namespace baize::printing
