#include "engine/rules/tournament/bounties.h"

namespace baize::tournament {

std::vector<Award> awards_for(const Knockout& knockout, formats::BountyMode mode) {
  if (knockout.hitmen.empty()) return {{knockout.player_id, knockout.head}};
  const auto shares =
      share_out(knockout.head, std::vector<std::int64_t>(knockout.hitmen.size(), 1));
  std::vector<Award> awards;
  for (const Money share : shares) {
    const Money onto_head =
        mode == formats::BountyMode::progressive ? scale(share, 1, 2, Rounding::down) : Money{};
    awards.push_back({knockout.hitmen[awards.size()], share - onto_head, onto_head});
  }
  return awards;
}

void Drift::take_out(const Knockout& knockout) {
  for (const Award& award : knockout.awards) heads_[award.player_id] -= award.onto_head;
}

void Drift::put_in(const Knockout& knockout) {
  for (const Award& award : knockout.awards) heads_[award.player_id] += award.onto_head;
}

void Drift::rework_after(Context& at, TournamentId tournament, BustId corrected) {
  const auto mode = at.rows.get<Tournament>(tournament).setup.pricing.bounty_mode;
  if (mode != formats::BountyMode::progressive) return;

  const auto later = under<Bust>(tournament).above(tournament, corrected);
  for (const Bust* bust : at.rows.scan(later, no_limit)) {
    if (bust->undone) continue;
    std::vector<Knockout> knockouts = bust->knockouts;
    for (Knockout& knockout : knockouts) {
      const auto drift = heads_.extract(knockout.player_id);
      if (!drift) continue;
      take_out(knockout);
      knockout.head += drift.mapped();
      knockout.awards = awards_for(knockout, mode);
      put_in(knockout);
    }
    if (knockouts == bust->knockouts) continue;
    at.record(BustReworked{bust->id, tournament, victims_of(knockouts), knockouts});
  }
}

std::vector<PlayerId> victims_of(std::span<const Knockout> knockouts) {
  std::vector<PlayerId> victims;
  victims.reserve(knockouts.size());
  for (const Knockout& knockout : knockouts) victims.push_back(knockout.player_id);
  return victims;
}

}  // namespace baize::tournament
