#pragma once

// Credit leaves its wallet when a hold is placed, and only the venue that asked, or a manager, ends
// a hold. So whatever is lost, late or repeated on the way, no credit can be spent twice.

#include "engine/catalogue.h"
#include "engine/rules/context.h"
#include "schemas/roaming_api.h"

namespace baize::roaming {

// away.cpp
struct Shortfall {
  Money amount;
  /// What the wallet here covers of it.
  Money here;
  std::optional<InvoiceId> invoice;
};
/// Captures the rest from a visitor's home venue, and refuses anyone else as short of funds. Until
/// the command's enquiries hold a Grant for it, this leaves a Want and refuses.
Outcome<std::vector<wallet::Draw>> fetch(Context& at, PlayerId player, const Shortfall& shortfall);
void refund(Context& at, TransferId hold, Money amount);

/// Must be durable before the request leaves, so that no hold is ever forgotten.
Outcome<PlaceHold> ask_for_hold(Context& at, const Want& want);
/// Passes over those that were captured.
Outcome<Nothing> void_holds(Context& at, const VoidHolds& command);
Outcome<Nothing> send_home(Context& at, const SendHome& command);
Outcome<Nothing> acknowledge(Context& at, const Acknowledge& command);
Outcome<RoamingView> pay_venue(Context& at, const PayVenue& command);

// home.cpp
Outcome<Grant> place_hold(Context& at, const PlaceHold& command);
/// Each counts once, however often it comes. One for a player who is not known yet is left out of
/// the reply, and so comes again.
Outcome<Acknowledge> take_notes(Context& at, const TakeNotes& command);
/// Takes from the wallet, as far as it now can, what was spent on holds that a restore lost.
void cover_captures(Context& at, PlayerId player);
Outcome<RoamingView> force_release(Context& at, const ForceRelease& command);
Outcome<void> part_with(Context& at, PlayerId player, bool forfeit);

// freezing.cpp
Outcome<void> may_spend(const Reading& at, PlayerId player);
Outcome<RoamingView> thaw(Context& at, const Thaw& command);
Outcome<RoamingView> adjust_debt(Context& at, const AdjustDebt& command);
Outcome<void> check_merge(Context& at, PlayerId player, PlayerId duplicate);

/// Of a note's points, stamps and tokens arriving in a wallet.
Postings reward_postings(const Note& note);

}  // namespace baize::roaming
