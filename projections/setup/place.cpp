#include "projections/setup/place.h"

#include "projections/rows.h"

namespace baize::setup {

void reduce(Rows& rows, const Stamp& stamp, const KindsChosen& event) {
  rows.put(Place{stamp.venue_id, {event.home_game, event.poker_room, event.cue_hall}});
}

Outcome<Kinds> show_kinds(const Reading& at, const ShowKinds&) {
  const auto* place = at.rows.find<Place>(at.venue_id);
  return place ? place->kinds : Kinds{};
}

}  // namespace baize::setup
