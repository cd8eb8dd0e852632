#pragma once

#include <string>

#include "events/time.h"

namespace baize {

/// The machine's own time, whatever the books keep. It can jump either way.
Instant real_time();

/// Since the machine was started, sleep included. Nobody can set it.
Duration uptime();

/// For a worker.
void rest_for(Duration span);

/// Differs each time the machine is started. Empty when that cannot be told.
std::string boot_name();

}  // namespace baize
