#include <algorithm>

#include "projections/tournament/changes.h"
#include "projections/tournament/clock.h"
#include "projections/tournament/standings.h"

namespace baize::tournament {
namespace {

/// Counts a bust's bounties and knockouts in, or out again. Sums alone change, so busts can be
/// taken out and put back in any order.
void count(Rows& rows, const Bust& bust, int sign) {
  const auto times = [&](Money amount) { return sign > 0 ? amount : -amount; };
  const auto entrant = [&](PlayerId player) -> Entrant& {
    return rows.edit<Entrant>(player, bust.tournament_id);
  };
  const Position position = position_of(id_cast(bust.id));

  for (const Knockout& knockout : bust.knockouts) {
    entrant(knockout.player_id).head -= times(knockout.head);
    for (const Award& award : knockout.awards) {
      entrant(award.player_id).bounty_won += times(award.cash);
      entrant(award.player_id).head += times(award.onto_head);
    }
    for (const PlayerId player : knockout.hitmen) {
      Entrant& hitman = entrant(player);
      hitman.entries[*entry_at(hitman, position)].knockouts += sign;
      const Deed deed{.player_id = player,
                      .tournament_id = bust.tournament_id,
                      .position = position,
                      .kind = DeedKind::knockout,
                      .subject = id_cast(bust.id),
                      .at = bust.at,
                      .actor_id = bust.actor_id};
      rows.store(deed.own_key(), sign > 0 ? Value::of(deed) : Value{});
    }
  }
}

const Bust& bust_of(const Rows& rows, const Entrant& entrant) {
  return rows.get<Bust>(entrant.tournament_id, *entrant.entries.back().bust_id);
}

std::vector<Out>& outs_beside(Rows& rows, const Bust& bust) {
  return rows.edit_or_add(Rail{bust.tournament_id, block_of(bust.hand)}).outs;
}

}  // namespace

void put_on_rail(Rows& rows, const Entrant& entrant) {
  const Bust& bust = bust_of(rows, entrant);
  const Knockout& own = *std::ranges::find(bust.knockouts, entrant.player_id, &Knockout::player_id);
  outs_beside(rows, bust).push_back({entrant.number, bust.hand, own.seat.table_number, own.chips});
}

void take_off_rail(Rows& rows, const Entrant& entrant) {
  std::erase_if(outs_beside(rows, bust_of(rows, entrant)),
                [&](const Out& out) { return out.number == entrant.number; });
}

void reduce(Rows& rows, const Stamp& stamp, const PlayersBusted& event) {
  const TournamentId tournament = event.tournament_id;
  const Clock clock = advanced(rows.get<Tournament>(tournament).clock, stamp.at);
  auto& totals = rows.edit<Totals>(tournament);
  totals.remaining = event.remaining;
  totals.hands = event.hand;
  totals.hand_is_open = clock.hand_for_hand;

  const Bust bust{tournament, event.bust_id, stamp.at, stamp.actor_id, event.hand, event.knockouts};
  count(rows, rows.put(bust), 1);
  for (const PlayerId player : event.player_ids) {
    auto& entrant = rows.edit<Entrant>(player, tournament);
    vacate(rows, entrant);
    entrant.entries.back().bust_id = event.bust_id;
    entrant.entries.back().played_until = clock.played;
    put_on_rail(rows, entrant);
    note(rows, stamp, {player, tournament, {}, DeedKind::busted, id_cast(event.bust_id)});
  }
}

void reduce(Rows& rows, const Stamp&, const BustUndone& event) {
  auto& bust = rows.edit<Bust>(event.tournament_id, event.bust_id);
  bust.undone = true;
  count(rows, bust, -1);
  for (const Knockout& knockout : bust.knockouts) {
    auto& entrant = rows.edit<Entrant>(knockout.player_id, event.tournament_id);
    take_off_rail(rows, entrant);
    entrant.entries.back().bust_id.reset();
    entrant.entries.back().played_until.reset();
    entrant.last_seat = knockout.seat;
    queue_first(rows, entrant);
    ++rows.edit<Totals>(event.tournament_id).remaining;
  }
}

void reduce(Rows& rows, const Stamp&, const BustReworked& event) {
  auto& bust = rows.edit<Bust>(event.tournament_id, event.bust_id);
  count(rows, bust, -1);
  bust.knockouts = event.knockouts;
  count(rows, bust, 1);
}

}  // namespace baize::tournament
