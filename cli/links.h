#pragma once

#include "gateway/links/settings.h"

namespace baize::cli {

/// From the environment, because any user of the machine can read a flag. Throws Failure.
gateway::LinkSettings link_settings();

}  // namespace baize::cli
