#pragma once

#include "engine/rules/context.h"

namespace baize {

/// Takes back each event of a command, last first, by its area's reversal.
Outcome<Undone> undo(Context& at, const Undo& command);

}  // namespace baize
