#include "gateway/routes/areas.h"

namespace baize::gateway {

void add_booking_routes(Routes&) {}

}  // namespace baize::gateway
