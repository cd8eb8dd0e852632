#pragma once

#include "engine/engine.h"
#include "replay/filter.h"

namespace baize {

/// Answers with an audit::EventPage. The search runs on a worker, and looks at a bounded number
/// of events however rare the matches are.
void list_events(Engine& engine, EventFilter filter, Engine::Respond respond);

/// Every match, however many, on the caller's own thread.
void each_match(const Archive& archive, const EventFilter& filter,
                const std::function<void(const Event&)>& visit);

}  // namespace baize
