#pragma once

#include <cstddef>

#include "events/time.h"

namespace baize::gateway {

inline constexpr std::size_t header_limit = 16 << 10;
/// Clients only listen, so this need hold no more than a stray message.
inline constexpr std::size_t socket_message_limit = 1 << 10;

inline constexpr std::size_t usual_connection_limit = 4096;
/// Loopback and trusted proxies are held to the total alone.
inline constexpr std::size_t connections_per_address = 256;
/// With every place taken, a newcomer gets that of a client who has owed us bytes for this long.
inline constexpr Duration stalled_after = seconds(5);

/// What all connections together may hold of request bodies, and of replies to reads, that are
/// larger than the usual body.
inline constexpr std::size_t large_bodies_limit = 64 << 20;
inline constexpr std::size_t large_replies_limit = 128 << 20;

/// To send a request's headers, counting the idle time before it.
inline constexpr Duration header_timeout = seconds(30);
inline constexpr Duration body_timeout = seconds(60);
/// To take a reply or a WebSocket message.
inline constexpr Duration write_timeout = seconds(15);
/// A WebSocket is pinged after half of this in silence, and dropped after the whole.
inline constexpr Duration socket_timeout = seconds(60);
/// How long a connection that is being closed gets to hear why.
inline constexpr Duration parting_timeout = seconds(2);

}  // namespace baize::gateway
