#pragma once

// A cash room's accounts. Chips are counted twice over: as things, wherever they lie, and as money
// owed while a player holds them.

#include "events/postings.h"
#include "projections/drawer/drawers.h"
#include "schemas/cage.h"

namespace baize::cage {

inline Account cash_drawer(VenueId venue) { return drawer::cash_in(drawer::cage_of(venue)); }
inline Account chip_bank(VenueId venue) { return {Ledger::cage_chips, id_cast(venue)}; }
inline Account outstanding(VenueId venue) {
  return {Ledger::cage_chips_outstanding, id_cast(venue)};
}
inline Account safe(VenueId venue) { return {Ledger::till_safe, id_cast(venue)}; }
inline Account variance(VenueId venue) { return {Ledger::till_variance, id_cast(venue)}; }
inline Account revenue(VenueId venue) { return {Ledger::cash_rake, id_cast(venue)}; }
inline Account jackpot(VenueId venue) { return {Ledger::cash_jackpot, id_cast(venue)}; }
inline Account tray(CashTableId table) { return {Ledger::cash_trays, id_cast(table)}; }
inline Account drop_box(CashTableId table) { return {Ledger::cash_drop_boxes, id_cast(table)}; }

/// Chips go to players from `store`, and `payer` is debited with what they are worth. With a
/// negative amount they come back.
inline Postings hand_out(VenueId venue, Money amount, Account store, Account payer) {
  return transfer(amount, outstanding(venue), payer) +
         transfer(amount, store, outstanding(venue), Unit::chips);
}

/// Chips for cash at the counter.
inline Postings sale(VenueId venue, Money amount) {
  return hand_out(venue, amount, chip_bank(venue), cash_drawer(venue));
}

}  // namespace baize::cage
