#pragma once

#include "engine/rules/context.h"

namespace baize::cash {

/// Holds each free seat for whoever is due it: a must-move player, then the waitlist and the seat
/// changes in the venue's order.
void offer_free_seats(Context& at);

}  // namespace baize::cash
