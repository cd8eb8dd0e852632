#pragma once

#include "projections/reading.h"
#include "schemas/hall.h"
#include "schemas/lights_api.h"

namespace baize::lights {

/// What the lamp of a table should be at this moment. All that is sent to a relay follows from it.
LampView view_of(const RowSource& rows, Instant now, const hall::HallTable& table);

Outcome<Lights> show_lights(const Reading& at, const ShowLights& query);
Outcome<LampView> show_lamp(const Reading& at, const ShowLamp& query);
/// As show_lamp(), but it refuses a table that has no lamp, or is in play.
Outcome<LampView> find_idle_lamp(const Reading& at, HallTableId table);

}  // namespace baize::lights
