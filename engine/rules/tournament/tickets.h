#pragma once

// Money in and out of a tournament.

#include "engine/rules/context.h"
#include "schemas/tournament.h"

namespace baize::tournament {

/// Cash through the cage, unless told.
Outcome<Tender> tender_of(const Reading& at, std::optional<terms::Method> method,
                          std::optional<DrawerId> drawer);

/// The postings of taking this much from a player into the pool, or of giving it when negative.
/// Refuses more than their wallet holds.
Outcome<Postings> collect(Context& at, TournamentId tournament, PlayerId player, Tender tender,
                          Money amount);

/// Gives the ticket its id and its amount.
Outcome<TicketId> sell(Context& at, TicketSold ticket);
/// The way it was paid.
void refund(Context& at, TicketId ticket);

}  // namespace baize::tournament
