#pragma once

#include "gateway/links/channel.h"

namespace baize::gateway {

/// Prints a job over a connection of its own. Until the first byte of the job is written, a setback
/// means that nothing was printed. After that, it means that nobody knows.
Channel print_channel();

}  // namespace baize::gateway
