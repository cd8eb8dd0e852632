#pragma once

#include "gateway/http.h"
#include "schemas/audit_api.h"

namespace baize::gateway {

/// In our own words, since a header can hold anything.
audit::Place place_of(const Request& request);

}  // namespace baize::gateway
