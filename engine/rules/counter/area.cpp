#include "engine/catalogue.h"
#include "projections/counter/counter.h"

namespace baize::counter {

Area area() {
  return {.events = events_of(EventTypes{}),
          .rows = rows_of(RowTypes{}),
          .labellers = {{"Order", counter::label_order},
                        {"Sticker", counter::label_sticker},
                        {"Actor", counter::label_sticker}}};
}

}  // namespace baize::counter
