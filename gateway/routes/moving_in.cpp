#include "gateway/routes/areas.h"

namespace baize::gateway {

void add_moving_in_routes(Routes&) {}

}  // namespace baize::gateway
