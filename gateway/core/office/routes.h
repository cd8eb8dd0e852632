#pragma once

#include "gateway/routes/table.h"

namespace baize::core {

struct Visit;

/// Every route of a Core.
const gateway::Routes& routes();
/// `route` is one of those.
Outcome<Value> serve(Visit& at, const gateway::Route& route, const void* input);

}  // namespace baize::core
