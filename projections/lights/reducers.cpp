#include "projections/rows.h"
#include "schemas/lights.h"

namespace baize::lights {

void reduce(Rows& rows, const Stamp& stamp, const BrokerSaved& event) {
  rows.put(Broker{stamp.venue_id, event.settings});
}

void reduce(Rows& rows, const Stamp& stamp, const LampWired& event) {
  rows.edit_or_add(Lamp{stamp.venue_id, event.table_id}).wiring = event.wiring;
}

void reduce(Rows& rows, const Stamp& stamp, const LampRemoved& event) {
  rows.erase<Lamp>(stamp.venue_id, event.table_id);
}

void reduce(Rows& rows, const Stamp& stamp, const LampLit& event) {
  auto& lamp = rows.edit<Lamp>(stamp.venue_id, event.table_id);
  lamp.lit_until = event.until;
  lamp.lit_at_position = stamp.position;
}

void reduce(Rows& rows, const Stamp& stamp, const LampPutOut& event) {
  rows.edit<Lamp>(stamp.venue_id, event.table_id).lit_until.reset();
}

}  // namespace baize::lights
