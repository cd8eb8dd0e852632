#pragma once

#include "gateway/site.h"

namespace baize::gateway {

std::vector<upkeep::Warning> warnings_of(const Site& site);
upkeep::Status status_of(const Site& site);
/// In Prometheus's text format.
std::string metrics_of(const Site& site);

}  // namespace baize::gateway
