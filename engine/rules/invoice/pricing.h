#pragma once

#include <string>
#include <vector>

#include "events/outcome.h"
#include "schemas/invoice.h"
#include "schemas/offers.h"

namespace baize::invoice {

/// What a bill may be discounted by. Who may use each has been settled; which lines it covers has
/// not.
struct Offers {
  VenueId venue_id;
  std::string zone;
  const offers::Campaign* coupon = nullptr;
  const offers::Tier* tier = nullptr;
  std::vector<const offers::Campaign*> automatic;
};

/// Works out the eight steps in order. Each is rounded once, and shared over the lines so that they
/// add up. Refuses a coupon that covers nothing.
Outcome<void> price(Bill& bill, const Offers& offers);

}  // namespace baize::invoice
