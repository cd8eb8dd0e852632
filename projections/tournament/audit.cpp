#include "projections/organisation/organisation.h"
#include "projections/tournament/standings.h"

namespace baize::tournament {

/// A pool must hold what each player is due and has on their head, and the prizes not yet won. So
/// once a tournament has finished, its prizes and bounties must come to all that was paid in.
void audit_tournaments(Audit& audit) {
  const Currency currency = organisation::currency_of(audit.rows);
  audit.each<Tournament>([&](const Tournament& tournament) {
    const auto& totals = audit.rows.get<Totals>(tournament.id);
    const VenueId venue = tournament.venue_id;
    audit.expect(at_venue(Ledger::tournament_fees, venue), -totals.taken.fee);
    audit.expect(at_venue(Ledger::promotion_overlays, venue), totals.overlay);

    Standings standings(audit.rows, tournament);
    Money held;
    Money won;
    Money owed_back;
    for (std::int64_t number = 1; number <= totals.entrants; ++number) {
      const Entrant& entrant = entrant_at(audit.rows, tournament.id, number);
      const Finish finish = standings.of(entrant);
      const Money balance = standings.balance_of(entrant);
      held += balance + finish.head;
      won += finish.prize;
      if (balance.is_negative()) owed_back -= balance;
    }
    if (!is_over(tournament.status)) held += totals.taken.pool + totals.overlay - won;
    audit.expect(pool_of(tournament.id), -held);

    if (owed_back.is_zero()) return;
    audit.notice(finding_about(
        tournament.id, audit::Check::prize_pools, -owed_back, {},
        "Players owe " + to_text(owed_back, currency) + " back to " + tournament.setup.name));
  });
}

}  // namespace baize::tournament
