#pragma once

#include "projections/reading.h"
#include "schemas/setup_api.h"

namespace baize::setup {

Outcome<Kinds> show_kinds(const Reading& at, const ShowKinds& query);

}  // namespace baize::setup
