#include "engine/rules/tournament/rules.h"
#include "engine/rules/tournament/steps.h"
#include "engine/rules/tournament/tickets.h"

namespace baize::tournament {

Outcome<PayoutView> pay_player(Context& at, const PayPlayer& command) {
  const TournamentId id = command.tournament_id;
  const auto tournament = find_tournament(at, id);
  if (!tournament) return refusal_of(tournament);
  const Entrant* entrant = find_entrant(at.rows, id, command.player_id);
  if (!entrant) return not_found("player_id");
  const Money balance = Standings(at.rows, **tournament).balance_of(*entrant);
  if (balance.is_zero()) return refuse(Refusal::nothing_due);
  const Money all = std::max(balance, -balance);
  if (command.amount > all) return invalid("amount", Cause::too_large, all.minor());
  const auto tender = tender_of(at, command.method, command.drawer_id);
  if (!tender) return refusal_of(tender);

  const PlayerId player = entrant->player_id;
  const Money size = command.amount.value_or(all);
  const Money amount = balance.is_positive() ? size : -size;
  return collect(at, id, player, *tender, -amount).map([&](const Postings& postings) {
    const auto payout = at.new_id<PayoutId>();
    at.record(WinningsPaid{payout, id, player, amount, *tender}, postings);
    return with_action(at, view_of(at.rows.get<Payout>(payout)));
  });
}

Outcome<PayoutView> void_payout(Context& at, const VoidPayout& command) {
  const TournamentId id = command.tournament_id;
  if (const auto tournament = find_tournament(at, id); !tournament) return refusal_of(tournament);
  const auto* payout = at.rows.find<Payout>(command.payout_id);
  if (!payout || payout->paid.tournament_id != id) return not_found("payout_id");
  if (payout->voided) return refuse(Refusal::already_undone);

  const WinningsPaid paid = payout->paid;
  return needs_manager(at)
      .and_then([&] { return collect(at, id, paid.player_id, paid.tender, paid.amount); })
      .map([&](const Postings& postings) {
        at.record(PayoutVoided{paid.payout_id, id, paid.player_id, paid.amount, at.approved_by()},
                  postings);
        return view_of(at.rows.get<Payout>(paid.payout_id));
      });
}

}  // namespace baize::tournament
