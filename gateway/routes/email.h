#pragma once

#include "gateway/routes/table.h"

namespace baize::gateway {

/// Its settings, receipts by email, and password reset.
void add_email_routes(Routes& table);

}  // namespace baize::gateway
