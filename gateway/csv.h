#pragma once

#include "engine/command.h"
#include "gateway/http.h"

namespace baize::gateway {

/// A report's `rows` as a download, or else its refusal as usual.
Response csv_response_to(const Answer& answer, const Secrets& secrets, const Currency& currency);

}  // namespace baize::gateway
