#pragma once

#include <cstdint>

#include "tests/bench/club.h"

namespace baize::bench {

/// Plays whole home games by real commands, each with its own idempotency key, until the log has
/// at least this many events. Returns how many games that took.
std::int64_t play_history(Club& club, std::int64_t events);

}  // namespace baize::bench
