#include "projections/chain/chain.h"

namespace baize::chain {

void reduce(Rows& rows, const Stamp&, const Joined& event) {
  const bool was_restored = rows.get<Lineage>().eras.size() > 1;
  rows.put(Membership{event.organisation, event.core_key,
                      was_restored ? Standing::restored : Standing::in_step});
}

void reduce(Rows& rows, const Stamp&, const StandingChanged& event) {
  rows.edit<Membership>().standing = event.standing;
}

void reduce(Rows& rows, const Stamp&, const DirectoryRead& event) {
  auto& membership = rows.edit<Membership>();
  membership.version = event.version;
  if (event.postponed) membership.postponed = *event.postponed;
}

void reduce(Rows& rows, const Stamp&, const PeerSaved& event) { rows.put(event.peer); }

void reduce(Rows& rows, const Stamp&, const StandardSet& event) {
  rows.put(Standard{event.subject_id});
}

void reduce(Rows& rows, const Stamp&, const HomeNamed& event) {
  rows.put(Visitor{event.player_id, event.home_id});
}

void reduce(Rows& rows, const Stamp& stamp, const VenueCloned&) {
  rows.put(Cloned{stamp.venue_id});
}

}  // namespace baize::chain
