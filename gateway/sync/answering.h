#pragma once

#include "gateway/links/doorway.h"
#include "schemas/sync.h"

namespace baize::gateway {

/// A hold, notes or a look at a wallet, for a peer whose seal has been checked.
Outcome<Value> answer_peer(const Doorway& books, VenueId peer, sync::Request request);
/// A player at home, for whom Core vouches.
Outcome<Value> answer_relay(const Doorway& books, const sync::Relay& relay);

}  // namespace baize::gateway
