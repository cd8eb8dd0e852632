#pragma once

#include "gateway/site.h"
#include "gateway/sync/neighbours.h"

namespace baize::gateway {

/// As Engine::submit. When a rule wants credit that another venue keeps, this asks that venue to
/// hold it and submits again. Every hold that the commit did not capture is voided afterwards.
void submit_with_holds(Site& site, Submission submission, Engine::Respond respond);

/// Asks a wallet's home, along with whatever is on its way there, so that its answer is not behind.
void ask_home(Site& site, VenueId home, sync::Request request, Neighbours::Then then);

}  // namespace baize::gateway
