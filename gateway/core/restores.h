#pragma once

// What Core does when a restored copy takes a venue's place. The events that the copy lacks are
// never merged into its history, and never thrown away.

#include <map>

#include "gateway/core/replica.h"

namespace baize::core {

struct Touched {
  /// What the events added to the base credit that their venue held.
  Money difference;
  /// For a visitor whose wallet at home they drew on, or paid into.
  std::optional<VenueId> home_id;
};
using TouchedWallets = std::map<PlayerId, Touched>;

/// By all that has ever been set apart of a store.
TouchedWallets wallets_set_apart(pg::Connection& database, StoreId store);

/// Sets apart what follows `position`, and makes a log with these eras the one that counts.
void cut_history(pg::Connection& database, const Store& store, History& history, Position position,
                 const Eras& eras);
/// Tells the other venues where to find it, and tells it which wallets to freeze. This locks the
/// organisation's directory, and so comes last.
void announce_takeover(pg::Connection& database, const Store& store, const History& history,
                       Position position);

/// Events of a machine that has been replaced.
struct Stragglers {
  const Eras& eras;
  Position first;
  Items items;
};
void set_apart(pg::Connection& database, const Store& store, const History& history,
               const Stragglers& stragglers);

}  // namespace baize::core
