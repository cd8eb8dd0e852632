#pragma once

#include <optional>

#include "gateway/quota.h"
#include "gateway/routes/table.h"

namespace baize::gateway {

inline constexpr std::string_view events_socket = "/ws/events";

/// What a WebSocket asks to follow, checked.
struct Wish {
  Caller caller;
  VenueId venue_id;
  /// A live query. Null for the events themselves, whose input is an audit::ListEvents.
  const Route* route = nullptr;
  Value input;
  /// The last position that the client already has.
  std::optional<Position> after;
  Quota::Share place;
};

/// A browser's WebSocket can set no header, so `token` and `venue` may come in the query string.
Outcome<Wish> wish_of(const Request& request, const Site& site);

}  // namespace baize::gateway
