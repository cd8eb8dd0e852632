#include "projections/tournament/deals.h"

#include <algorithm>
#include <numeric>

#include "engine/rules/tournament/rules.h"
#include "engine/rules/tournament/steps.h"

namespace baize::tournament {
namespace {

constexpr std::int64_t most_parties = 100;

/// Those that the command names, in its order, and then everyone else who is left.
Outcome<std::vector<Party>> parties_of(const Reading& at, const MakeDeal& command) {
  const TournamentId id = command.tournament_id;
  std::vector<PlayerId> others = seated_players(at.rows, id);
  std::ranges::copy(at.rows.get<Queue>(id).player_ids, std::back_inserter(others));

  std::vector<Party> parties = command.players;
  for (Party& party : parties) {
    const auto entrant = still_in(at, id, party.player_id, "players");
    if (!entrant) return refusal_of(entrant);
    party.player_id = (*entrant)->player_id;
    if (std::erase(others, party.player_id) == 0) return invalid("players", Cause::duplicate_field);
  }
  for (const PlayerId player : others) parties.push_back({player});
  return parties;
}

Outcome<std::vector<Share>> shares_of(const Reading& at, const MakeDeal& command,
                                      std::span<const Party> parties) {
  const bool is_custom = command.method == DealMethod::custom;
  const bool goes_by_chips = !is_custom && command.method != DealMethod::even;
  std::vector<Share> shares;
  for (const Party& party : parties) {
    const Entry& entry =
        at.rows.get<Entrant>(party.player_id, command.tournament_id).entries.back();
    if (goes_by_chips && !party.chips && !entry.counted_at) {
      return refuse(Refusal::count_missing, {.field = "players.chips"});
    }
    if (party.amount.has_value() != is_custom) {
      return invalid("players.amount", is_custom ? Cause::missing : Cause::not_allowed);
    }
    const std::int64_t last_count = entry.counted_at ? entry.chips : 0;
    shares.push_back(
        {party.player_id, party.chips.value_or(last_count), party.amount.value_or(Money{})});
  }
  return shares;
}

Outcome<void> share_prizes(const Reading& at, Deal& deal, std::span<const formats::Rung> ladder) {
  const auto parties = std::ssize(deal.shares);
  if (deal.method == DealMethod::custom) {
    Money sum = deal.left_to_play_for;
    for (const Share& share : deal.shares) sum += share.amount;
    const Money prizes = formats::prizes_for(ladder, 1, parties);
    if (sum != prizes) return refuse(Refusal::deal_does_not_add_up, {.limit = prizes.minor()});
    return {};
  }

  PreviewDeal asked{.method = deal.method, .left_to_play_for = deal.left_to_play_for};
  for (std::int64_t place = 1; place <= parties; ++place) {
    asked.stacks.push_back(std::max(deal.shares[place - 1].chips, 1L));
    asked.prizes.push_back(formats::prizes_for(ladder, place, place));
  }
  return work_out(at, asked).map([&](const DealPreview& worked) {
    for (std::int64_t party = 0; party < parties; ++party) {
      deal.shares[party].amount = worked.amounts[party];
    }
  });
}

}  // namespace

Outcome<DealPreview> preview_deal(Context& at, const PreviewDeal& command) {
  return work_out(at, command);
}

Outcome<TournamentView> make_deal(Context& at, const MakeDeal& command) {
  const TournamentId id = command.tournament_id;
  const auto tournament = live(at, id).and_then([&](auto) { return undecided(at, id); });
  if (!tournament) return refusal_of(tournament);
  if (!(*tournament)->started_at) return refuse(Refusal::tournament_not_running);
  if (at.rows.get<Totals>(id).remaining > most_parties)
    return limit_reached("players", most_parties);
  const auto shares = parties_of(at, command).and_then([&](const std::vector<Party>& parties) {
    return shares_of(at, command, parties);
  });
  if (!shares) return refusal_of(shares);

  const Money left = command.left_to_play_for.value_or(Money{});
  Deal deal{command.method, *shares, left, command.plays_on || left.is_positive()};
  const auto agreed =
      share_prizes(at, deal, Standings(at.rows, **tournament).ladder()).and_then([&] {
        return needs_manager(at);
      });
  if (!agreed) return refusal_of(agreed);

  at.record(DealMade{id, deal.method, deal, at.approved_by()});
  return settled(at, id);
}

Outcome<TournamentView> undo_deal(Context& at, const UndoDeal& command) {
  const TournamentId id = command.tournament_id;
  const auto tournament = find_tournament(at, id);
  if (!tournament) return refusal_of(tournament);
  if ((*tournament)->status == Status::cancelled) return refuse(Refusal::tournament_over);
  if (!(*tournament)->deal) return not_found("deal");

  return needs_manager(at).map([&] {
    at.record(DealUndone{id, at.approved_by()});
    return settled(at, id);
  });
}

}  // namespace baize::tournament
