#pragma once

// Other areas' events that matter to the chain. They are noted whether or not the books have joined
// one, so that books which join later have all their players to offer.

#include "projections/rows.h"
#include "schemas/organisation.h"
#include "schemas/players.h"
#include "schemas/spread.h"

namespace baize::chain {

using Overheard =
    TypeList<organisation::Founded, organisation::Forked, organisation::VenueOpened,
             spread::GameTypeSaved, players::PlayerRegistered, players::PlayerChanged,
             players::TierSet, players::CardIssued, players::CardRevoked, players::PlayerBarred,
             players::BarLifted, players::PlayerExcluded, players::LegalHoldPlaced,
             players::LegalHoldLifted, players::PlayersMerged, players::PlayerErased>;

void overhear(Rows& rows, const Stamp& stamp, const organisation::Founded& event);
void overhear(Rows& rows, const Stamp& stamp, const organisation::Forked& event);
void overhear(Rows& rows, const Stamp& stamp, const organisation::VenueOpened& event);
void overhear(Rows& rows, const Stamp& stamp, const spread::GameTypeSaved& event);
void overhear(Rows& rows, const Stamp& stamp, const players::PlayerRegistered& event);
void overhear(Rows& rows, const Stamp& stamp, const players::PlayerChanged& event);
void overhear(Rows& rows, const Stamp& stamp, const players::TierSet& event);
void overhear(Rows& rows, const Stamp& stamp, const players::CardIssued& event);
void overhear(Rows& rows, const Stamp& stamp, const players::CardRevoked& event);
void overhear(Rows& rows, const Stamp& stamp, const players::PlayerBarred& event);
void overhear(Rows& rows, const Stamp& stamp, const players::BarLifted& event);
void overhear(Rows& rows, const Stamp& stamp, const players::PlayerExcluded& event);
void overhear(Rows& rows, const Stamp& stamp, const players::LegalHoldPlaced& event);
void overhear(Rows& rows, const Stamp& stamp, const players::LegalHoldLifted& event);
void overhear(Rows& rows, const Stamp& stamp, const players::PlayersMerged& event);
void overhear(Rows& rows, const Stamp& stamp, const players::PlayerErased& event);

}  // namespace baize::chain
