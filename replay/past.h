#pragma once

#include <variant>

#include "engine/engine.h"

namespace baize {

/// A position, or a time by when things were recorded. Either stands for the last whole commit
/// at or before it.
using Moment = std::variant<Position, Instant>;

/// Runs a query on the rows as they were: the nearest snapshot, and the events since, replayed by
/// the same reducers on a worker. `respond` is called on the loop's thread.
void read_past(Engine& engine, Moment moment, VenueId venue, Query query, Engine::Respond respond);

/// Runs work that reads the log on a worker, once everything decided so far is durable.
void consult_archive(Engine& engine, absl::AnyInvocable<Answer(const Archive&)> work,
                     Engine::Respond respond);

}  // namespace baize
