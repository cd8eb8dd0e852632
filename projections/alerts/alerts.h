#pragma once

#include "projections/reading.h"
#include "schemas/alerts_api.h"

namespace baize::alerts {

/// All that the books know of. What only a running server knows is left for it to add.
Outcome<Alerts> list_alerts(const Reading& at, const ListAlerts& query);

}  // namespace baize::alerts
