#pragma once

#include "gateway/links/settings.h"

namespace baize::cli {

/// From the environment, because any user of the machine can read a flag. Throws Failure.
gateway::LinkSettings link_settings();

/// With the credentials and certificates that the environment names. Throws Failure.
gateway::NatsServer nats_at(const std::string& url, const std::string& setting);

}  // namespace baize::cli
