#include "gateway/routes/areas.h"

namespace baize::gateway {

void add_rental_routes(Routes&) {}

}  // namespace baize::gateway
