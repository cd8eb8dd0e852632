#include "gateway/routes/areas.h"

namespace baize::gateway {

void add_setup_routes(Routes&) {}

}  // namespace baize::gateway
