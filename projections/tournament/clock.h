#pragma once

// The clock, and the windows that open and close by it.

#include "projections/rows.h"
#include "schemas/tournament_api.h"

namespace baize::tournament {

/// The same clock, as it stands at a later moment of the same step.
Clock advanced(Clock clock, Instant now);

std::int64_t level_of(const formats::Blinds& blinds, std::int64_t step);
Duration length_of(const formats::Blinds& blinds, std::int64_t step);
/// Nothing while it is paused, or in the last step.
std::optional<Instant> end_of_step(const Tournament& tournament);

ClockView clock_of(const Tournament& tournament, Instant now);
Registration registration_of(const Tournament& tournament, Instant now);

/// For a rebuy or an add-on.
const std::optional<formats::Extra>& terms_of(const Tournament& tournament, TicketKind kind);
bool is_on_sale(const Tournament& tournament, TicketKind kind);
/// Why a player who is in cannot buy one now, if they cannot.
std::optional<Refusal> why_not_buy(const RowSource& rows, const Tournament& tournament,
                                   const Entry& entry, TicketKind kind);

}  // namespace baize::tournament
