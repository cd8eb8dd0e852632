#pragma once

#include "engine/catalogue.h"
#include "engine/rules/context.h"
#include "schemas/rake_api.h"

namespace baize::rake {

Outcome<Take> enter_hand(Context& at, const EnterHand& command);
Outcome<Take> count_drop(Context& at, const CountDrop& command);

/// Charges a seated player for the next interval, if their table takes time and none is paid for.
void charge_time(Context& at, AnyId session);
/// For a player who is leaving within the grace after a charge.
void refund_unplayed_time(Context& at, SessionId session);

std::vector<Reversal> reversals();

}  // namespace baize::rake
