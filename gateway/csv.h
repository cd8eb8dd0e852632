#pragma once

#include "engine/engine.h"
#include "gateway/http.h"

namespace baize::gateway {

/// A report's `rows` as a download, or else its refusal as usual.
Response csv_response_to(const Answer& answer, const Engine& engine);

}  // namespace baize::gateway
