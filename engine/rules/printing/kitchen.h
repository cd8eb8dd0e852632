#pragma once

#include "engine/rules/context.h"
#include "schemas/printing.h"

namespace baize::printing {

/// Queues the lines on the printers that take their categories, and gives how many jobs that made.
std::int64_t tell_kitchen(Context& at, const KitchenTicket& ticket);

}  // namespace baize::printing
