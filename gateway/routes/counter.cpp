#include "gateway/routes/areas.h"

namespace baize::gateway {

void add_counter_routes(Routes&) {}

}  // namespace baize::gateway
