#pragma once

#include <memory>
#include <optional>

#include "engine/engine.h"
#include "gateway/live/feed.h"
#include "replay/filter.h"

namespace baize::gateway {

/// Every durable event that passes the filter, one a message. It is read from the
/// log itself, so it can have no gap and no repeat. Without `after` it starts from now, with a
/// snapshot that holds only the position.
std::shared_ptr<Feed> follow_events(Engine& engine, EventFilter filter,
                                    std::optional<Position> after);

}  // namespace baize::gateway
