#include "engine/rules/cage/rules.h"
#include "engine/rules/guards.h"
#include "engine/rules/wallet/rules.h"
#include "projections/cage/cage.h"
#include "projections/players/players.h"

namespace baize::cage {
namespace {

/// Only a manager can write the first three, and voiding a count would hide its variance.
bool is_a_managers(SlipKind kind) {
  return kind == SlipKind::from_safe || kind == SlipKind::to_safe || kind == SlipKind::jackpot ||
         kind == SlipKind::count;
}

Outcome<void> cancel(Context& at, const Slip& slip, const Envelope& written) {
  if (slip.voided) return {};
  const bool was_counted = slip.action < cage_of(at).counted;
  if (was_counted || is_a_managers(slip.kind)) {
    if (auto allowed = needs_manager(at); !allowed) return allowed;
  }
  Postings postings = reversed(written.postings);
  if (!slip.credit.is_zero()) {
    // The wallet may since have been spent, or merged into another.
    const PlayerId owner = players::get_player(at.rows, *slip.player_id).id;
    if (auto held = wallet::free_base(at, owner, slip.credit); !held) return held;
    postings = postings_for(at, owner, Tender::wallet, slip.credit);
  }
  at.record(SlipVoided{slip.id, slip.kind, slip.amount, slip.player_id, slip.session_id,
                       at.approved_by()},
            postings);
  return {};
}

template <class... Events>
std::vector<Reversal> voids_of() {
  return {reversal(+[](Context& at, const Envelope& written, const Events& event) {
    return cancel(at, at.rows.get<Slip>(at.venue_id, event.slip_id), written);
  })...};
}

}  // namespace

Outcome<SlipView> void_slip(Context& at, const VoidSlip& command) {
  const auto* slip = at.rows.find<Slip>(at.venue_id, command.slip_id);
  if (!slip) return not_found("slip_id");
  if (slip->voided) return refuse(Refusal::already_undone);
  const auto events = at.history().events_of(slip->action);
  if (events.empty()) return not_found("slip_id");

  const auto voided =
      cancel(at, *slip, events.at(position_of(id_cast(slip->id)) - slip->action).envelope);
  if (!voided) return refusal_of(voided);
  return view_of(at.rows, at.rows.get<Slip>(at.venue_id, command.slip_id));
}

std::vector<Reversal> reversals() {
  return voids_of<BoughtIn, CashedOut, ChipsSold, ChipsRedeemed, TableFilled, TableCredited,
                  TakenFromSafe, SentToSafe, JackpotPaid, CageCounted>();
}

}  // namespace baize::cage
