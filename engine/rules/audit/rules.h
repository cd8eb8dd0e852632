#pragma once

#include "engine/rules/context.h"
#include "schemas/audit_api.h"

namespace baize::audit {

Outcome<ClosedFinding> close_notice(Context& at, const CloseNotice& command);
Outcome<Nothing> adjust(Context& at, const Adjust& command);

}  // namespace baize::audit
