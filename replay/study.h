#pragma once

#include <vector>

#include "engine/engine.h"
#include "engine/store/pasts.h"

namespace baize {

/// All that a question about the log itself may know. It is answered on a worker.
struct Study : Archive {
  /// As they are at `position`.
  [[nodiscard]] std::shared_ptr<const RowSource> rows() const { return pasts->at(position); }
  [[nodiscard]] EventReader events() const { return {log, catalogue}; }

  VenueId venue_id;
};

}  // namespace baize
