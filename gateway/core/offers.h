#pragma once

#include "gateway/core/directory.h"

namespace baize::core {

/// Who is offering.
struct Offerer {
  VenueId seat_id;
  std::string currency;
};

/// Takes a venue's change into the directory, which must be locked. The rules of conflict are here:
///
/// - What head office has set stays as it is.
/// - An erasure beats everything, earlier or later.
/// - Of two self-exclusions, the longer stands.
/// - Each other aspect is contested by itself. A change wins if its venue had seen the one before,
///   or else if it was made later.
///
/// The entry gets a new version whoever wins, so that the venue that lost is put right.
void take_offer(Directory& directory, const Offerer& offerer, const sync::Offer& offer);

}  // namespace baize::core
