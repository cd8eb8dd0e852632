#pragma once

#include "engine/rules/context.h"
#include "schemas/rakeback_api.h"

namespace baize::rakeback {

Outcome<Payout> pay_rakeback(Context& at, const PayRakeback& command);

}  // namespace baize::rakeback
