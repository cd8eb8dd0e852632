#pragma once

// What the cash room tells its players.

#include "engine/rules/context.h"
#include "projections/cash/floor.h"

namespace baize::outbox {

/// For a seat that has just been held.
void tell_of_hold(Context& at, cash::Place place, const cash::Hold& hold);
/// For a hold that has ended, or been answered.
void withdraw_word_of(Context& at, const cash::Hold& hold);

}  // namespace baize::outbox
