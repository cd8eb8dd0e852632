#include "gateway/routes/areas.h"

namespace baize::gateway {

void add_printing_routes(Routes&) {}

}  // namespace baize::gateway
