#include <algorithm>

#include "engine/rules/tournament/bounties.h"
#include "engine/rules/tournament/breaking.h"
#include "engine/rules/tournament/rules.h"
#include "engine/rules/tournament/seating.h"
#include "engine/rules/tournament/steps.h"
#include "projections/tournament/balance.h"

namespace baize::tournament {
namespace {

constexpr std::int64_t most_out_on_a_hand = 200;

/// Whether they had been seated, and were still in just after this position of the log.
bool outlived(const Entrant& entrant, Position bust) {
  const auto entry = entry_at(entrant, bust);
  if (!entry || !entrant.entries[*entry].played_from) return false;
  const auto own_bust = entrant.entries[*entry].bust_id;
  return !own_bust || position_of(id_cast(*own_bust)) > bust;
}

/// Names the hitmen of a knockout at this position, and works out their awards.
Outcome<void> credit(const Reading& at, const Tournament& tournament, Position bust,
                     std::span<const PlayerId> hitmen, Knockout& knockout) {
  const auto mode = tournament.setup.pricing.bounty_mode;
  if (hitmen.empty() && mode == formats::BountyMode::progressive) {
    return refuse(Refusal::hitman_required);
  }
  knockout.hitmen.clear();
  for (const PlayerId player : hitmen) {
    const Entrant* hitman = find_entrant(at.rows, tournament.id, player);
    if (!hitman || !outlived(*hitman, bust)) {
      return refuse(Refusal::player_not_active, {.field = "hitmen"});
    }
    if (std::ranges::count(knockout.hitmen, hitman->player_id) > 0) {
      return invalid("hitmen", Cause::duplicate_field);
    }
    knockout.hitmen.push_back(hitman->player_id);
  }
  knockout.awards = awards_for(knockout, mode);
  return {};
}

Outcome<std::vector<Knockout>> knockouts_of(const Context& at, const Tournament& tournament,
                                            std::span<const Victim> victims) {
  std::vector<Knockout> knockouts;
  for (const Victim& victim : victims) {
    const auto found = at_a_table(at, tournament.id, victim.player_id, "players");
    if (!found) return refusal_of(found);
    const Entrant& entrant = **found;
    if (std::ranges::count(knockouts, entrant.player_id, &Knockout::player_id) > 0) {
      return invalid("players", Cause::duplicate_field);
    }
    if (victim.chips.has_value() != victims.front().chips.has_value()) {
      return invalid("players.chips", Cause::missing);
    }
    knockouts.push_back({entrant.player_id, *entrant.seat, victim.chips, {}, entrant.head});
    const auto credited =
        credit(at, tournament, at.next_position(), victim.hitmen, knockouts.back());
    if (!credited) return refusal_of(credited);
  }

  const auto busts_too = [&](PlayerId hitman) {
    return std::ranges::count(knockouts, hitman, &Knockout::player_id) > 0;
  };
  for (const Knockout& knockout : knockouts) {
    if (std::ranges::any_of(knockout.hitmen, busts_too)) {
      return refuse(Refusal::player_not_active, {.field = "hitmen"});
    }
  }
  return knockouts;
}

Outcome<std::int64_t> hand_of(const Reading& at, const Tournament& tournament, bool same_hand) {
  const auto& totals = at.rows.get<Totals>(tournament.id);
  const std::int64_t last = totals.hands;
  if (!same_hand && !(tournament.clock.hand_for_hand && totals.hand_is_open)) return last + 1;
  if (last == (tournament.deal ? tournament.dealt_after : 0)) {
    return invalid("same_hand", Cause::not_allowed);
  }
  const auto& outs = at.rows.get<Rail>(tournament.id, block_of(last)).outs;
  if (std::ranges::count(outs, last, &Out::hand) >= most_out_on_a_hand) {
    return limit_reached("same_hand", most_out_on_a_hand);
  }
  return last;
}

/// One that stands, in a tournament that was not cancelled.
Outcome<const Bust*> find_bust(const Reading& at, TournamentId id, BustId bust_id) {
  const auto tournament = find_tournament(at, id);
  if (!tournament) return refusal_of(tournament);
  const auto* found = at.rows.find<Bust>(id, bust_id);
  if (!found) return not_found("bust_id");
  if (found->undone) return refuse(Refusal::already_undone);
  if ((*tournament)->status == Status::cancelled) return refuse(Refusal::tournament_over);
  return found;
}

BustView reply_of(const Context& at, TournamentId id, BustId bust, std::span<const Move> moves) {
  const auto& tournament = at.rows.get<Tournament>(id);
  Standings standings(at.rows, tournament);
  BustView view = view_of(at.rows, standings, at.rows.get<Bust>(id, bust));
  view.unbalanced = is_unbalanced(tournament, at.rows.get<Totals>(id));
  view.moves = views_of(at.rows, moves);
  return view;
}

}  // namespace

Outcome<BustView> bust(Context& at, const BustPlayers& command) {
  const TournamentId id = command.tournament_id;
  const auto tournament = running(at, id);
  if (!tournament) return refusal_of(tournament);
  const auto knockouts = knockouts_of(at, **tournament, command.players);
  if (!knockouts) return refusal_of(knockouts);
  const auto& totals = at.rows.get<Totals>(id);
  if (totals.seated == std::ssize(*knockouts)) return refuse(Refusal::too_few_players);
  const auto hand = hand_of(at, **tournament, command.same_hand);
  if (!hand) return refusal_of(hand);

  const auto bust_id = at.new_id<BustId>();
  at.record(PlayersBusted{bust_id, id, victims_of(*knockouts),
                          totals.remaining - std::ssize(*knockouts), *hand, *knockouts});
  const auto moves =
      at.rows.get<Totals>(id).remaining > 1 ? break_when_due(at, id) : std::vector<Move>{};
  settle(at, id);
  return with_action(at, reply_of(at, id, bust_id, moves));
}

Outcome<BustView> undo_bust(Context& at, const UndoBust& command) {
  const TournamentId id = command.tournament_id;
  const auto found = find_bust(at, id, command.bust_id);
  if (!found) return refusal_of(found);
  const Bust undone = **found;
  const auto& tournament = at.rows.get<Tournament>(id);
  if (tournament.deal && undone.hand <= tournament.dealt_after) return refuse(Refusal::deal_stands);
  const auto victims = victims_of(undone.knockouts);
  for (const PlayerId player : victims) {
    if (at.rows.get<Entrant>(player, id).entries.back().bust_id != undone.id) {
      return refuse(Refusal::reentry_stands);
    }
  }
  const bool lacks_seats = tournament.status == Status::running &&
                           free_seats(tournament, at.rows.get<Totals>(id)) < std::ssize(victims);

  at.record(BustUndone{undone.id, id, victims});
  Drift drift;
  for (const Knockout& knockout : undone.knockouts) drift.take_out(knockout);
  drift.rework_after(at, id, undone.id);

  const auto moved_back =
      lacks_seats ? unbreak(at, id, position_of(id_cast(undone.id))) : std::nullopt;
  seat_again(at, id, victims);
  settle(at, id);

  BustView view = reply_of(at, id, undone.id, moved_back.value_or(std::vector<Move>{}));
  for (const PlayerId player : victims) {
    const auto seat = at.rows.get<Entrant>(player, id).seat;
    if (seat) view.moves.push_back({player, name_of_player(at.rows, player), {}, *seat});
  }
  return view;
}

Outcome<BustView> name_hitmen(Context& at, const NameHitmen& command) {
  const TournamentId id = command.tournament_id;
  const auto found = find_bust(at, id, command.bust_id);
  if (!found) return refusal_of(found);
  std::vector<Knockout> knockouts = (*found)->knockouts;
  const Entrant* victim = find_entrant(at.rows, id, command.player_id);
  const auto knockout =
      std::ranges::find(knockouts, victim ? victim->player_id : PlayerId{}, &Knockout::player_id);
  if (knockout == knockouts.end()) return not_found("player_id");

  Drift drift;
  drift.take_out(*knockout);
  const auto credited = credit(at, at.rows.get<Tournament>(id),
                               position_of(id_cast(command.bust_id)), command.hitmen, *knockout);
  if (!credited) return refusal_of(credited);
  drift.put_in(*knockout);

  if (knockouts != (*found)->knockouts) {
    at.record(BustReworked{command.bust_id, id, victims_of(knockouts), knockouts});
    drift.rework_after(at, id, command.bust_id);
  }
  return reply_of(at, id, command.bust_id, {});
}

}  // namespace baize::tournament
