#pragma once

#include "events/postings.h"
#include "projections/audit.h"
#include "projections/reading.h"
#include "schemas/roaming_api.h"

namespace baize::roaming {

/// A debit is what they owe these books.
inline Account account_with(VenueId peer) { return at_venue(Ledger::chain_venues, peer); }
inline Account held_for(VenueId peer) { return at_venue(Ledger::wallet_held, peer); }
inline Account late_from(VenueId peer) { return at_venue(Ledger::chain_late_captures, peer); }
inline constexpr Account restorations{Ledger::chain_restorations};
/// Payments between venues go through the first venue's.
Account own_bank(const RowSource& rows);

/// By itself, by a duplicate's, or with every wallet while the books may lack events.
bool is_frozen(const RowSource& rows, PlayerId player);

inline bool gives_credit(const Note& note) {
  return note.purpose == Purpose::remittance || note.purpose == Purpose::refund;
}
/// Whether credit was sent to their home that it has yet to acknowledge.
bool is_on_its_way_home(const RowSource& rows, PlayerId player);

/// The oldest that a peer has yet to acknowledge, as many as go in one request.
TakeNotes notes_for(const RowSource& rows, VenueId peer);
/// Those that have notes or visitors' credit waiting for them.
std::vector<VenueId> peers_waited_for(const RowSource& rows);

Outcome<RoamingView> show_roaming(const Reading& at, const ShowRoaming& query);

void audit_transfers(Audit& audit);

}  // namespace baize::roaming
