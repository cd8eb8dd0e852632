#pragma once

#include "gateway/call.h"

namespace baize::gateway {

/// Ends a call that signs a player out everywhere: a lost phone must not go on getting their calls.
void forget_devices_and_answer(const CallPtr& call, PlayerId player);

}  // namespace baize::gateway
