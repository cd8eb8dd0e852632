#include "gateway/routes/areas.h"

namespace baize::gateway {

void add_lights_routes(Routes&) {}

}  // namespace baize::gateway
