#pragma once

#include <variant>

#include "engine/engine.h"
#include "engine/log/reader.h"

namespace baize {

/// A position, or a time by when things were recorded. Either stands for the last whole commit
/// at or before it.
using Moment = std::variant<Position, Instant>;

/// Zero when there is none.
Position commit_at_or_before(EventReader& log, Position position);

/// Runs a query on the rows as they were, on a worker. `respond` is called on the loop's thread.
void read_past(Engine& engine, Moment moment, VenueId venue, Query query, Engine::Respond respond);

/// Runs work that reads the log on a worker, once everything decided so far is durable.
void consult_archive(Engine& engine, absl::AnyInvocable<Answer(const Archive&)> work,
                     Engine::Respond respond);

}  // namespace baize
