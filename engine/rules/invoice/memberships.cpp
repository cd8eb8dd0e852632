#include "engine/rules/invoice/memberships.h"

#include <algorithm>

#include "projections/invoice/tenure.h"
#include "projections/players/players.h"

namespace baize::invoice {
namespace {

PlayerId member_of(const Reading& at, const Invoice& invoice) {
  return players::get_player(at.rows, *invoice.bill.player_id).id;
}

void give(Context& at, PlayerId member, const Membership& due) {
  if (due != held_by(at.rows, member)) at.record(players::TierSet{member, due.tier_id, due.until});
}

void follow_tenure(Context& at, PlayerId member) {
  give(at, member, outcome_of(at.rows, at.rows.get<Tenure>(member)));
}

}  // namespace

void start_terms(Context& at, const Invoice& invoice) {
  if (sells_a_tier(invoice.bill)) follow_tenure(at, member_of(at, invoice));
}

bool is_in_tenure(const Reading& at, const Invoice& invoice) {
  if (!sells_a_tier(invoice.bill)) return false;
  const auto* tenure = at.rows.find<Tenure>(member_of(at, invoice));
  return tenure && std::ranges::count(tenure->invoice_ids, invoice.id) > 0 &&
         outcome_of(at.rows, *tenure) == held_by(at.rows, tenure->player_id);
}

void shorten_terms(Context& at, const Invoice& was, bool in_tenure) {
  if (!was.receipt || !sells_a_tier(was.bill)) return;
  const PlayerId member = member_of(at, was);
  if (in_tenure) return follow_tenure(at, member);

  Membership held = held_by(at.rows, member);
  const auto& now = at.rows.get<Invoice>(was.id);
  for (const Returned& back : now.returned) {
    if (!held.until || held.tier_id != was.bill.lines[back.line - 1].tier_id) continue;
    held.until =
        *held.until + days(days_kept(now, back) - days_kept(was, was.returned[back.line - 1]));
  }
  give(at, member, held);
}

}  // namespace baize::invoice
