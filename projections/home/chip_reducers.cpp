// Chips taken, lent and counted.

#include "projections/rows.h"
#include "schemas/home.h"

namespace baize::home {
namespace {

/// A plan that was announced for other chips no longer stands.
Game& chips_changed(Rows& rows, GameId id) {
  auto& game = rows.edit<Game>(id);
  game.announced = false;
  return game;
}

/// Moves a movement's chips by `amount`; `entries` is 1 for a new one and -1 for a voided one.
void move_chips(Rows& rows, const Movement& movement, Money amount, int entries) {
  auto& game = chips_changed(rows, movement.session_id);
  auto& taker = rows.edit<Seat>(game.id, movement.player_id);
  taker.buy_ins += amount;
  taker.movements += entries;
  if (movement.from_player_id) {
    auto& lender = rows.edit<Seat>(game.id, *movement.from_player_id);
    lender.credits += amount;
    lender.movements += entries;
  } else {
    game.chips_taken += amount;
  }
}

void enter(Rows& rows, const Movement& movement) {
  move_chips(rows, rows.put(movement), movement.amount, 1);
}

void correct(Rows& rows, GameId game, EntryId entry, Money amount) {
  auto& movement = rows.edit<Movement>(game, entry);
  move_chips(rows, movement, amount - movement.amount, 0);
  movement.amount = amount;
  movement.corrected = true;
}

void strike(Rows& rows, GameId game, EntryId entry) {
  const auto& movement = rows.get<Movement>(game, entry);
  move_chips(rows, movement, -movement.amount, -1);
  rows.erase<Movement>(game, entry);
}

}  // namespace

void reduce(Rows& rows, const Stamp& stamp, const BoughtIn& event) {
  enter(rows, {.id = event.entry_id,
               .session_id = event.session_id,
               .kind = MovementKind::buy_in,
               .player_id = event.player_id,
               .amount = event.amount,
               .at = stamp.at});
}

void reduce(Rows& rows, const Stamp&, const BuyInCorrected& event) {
  correct(rows, event.session_id, event.entry_id, event.amount);
}

void reduce(Rows& rows, const Stamp&, const BuyInVoided& event) {
  strike(rows, event.session_id, event.entry_id);
}

void reduce(Rows& rows, const Stamp& stamp, const ChipsLent& event) {
  enter(rows, {.id = event.entry_id,
               .session_id = event.session_id,
               .kind = MovementKind::credit,
               .player_id = event.to_player_id,
               .from_player_id = event.from_player_id,
               .amount = event.amount,
               .at = stamp.at});
}

void reduce(Rows& rows, const Stamp&, const CreditCorrected& event) {
  correct(rows, event.session_id, event.entry_id, event.amount);
}

void reduce(Rows& rows, const Stamp&, const CreditVoided& event) {
  strike(rows, event.session_id, event.entry_id);
}

void reduce(Rows& rows, const Stamp&, const CashedOut& event) {
  rows.edit<Seat>(event.session_id, event.player_id).chips = event.chips;
  auto& game = chips_changed(rows, event.session_id);
  game.chips_counted += event.chips;
  ++game.cashed_out;
}

void reduce(Rows& rows, const Stamp&, const CashOutUndone& event) {
  rows.edit<Seat>(event.session_id, event.player_id).chips.reset();
  auto& game = chips_changed(rows, event.session_id);
  game.chips_counted -= event.was;
  --game.cashed_out;
}

}  // namespace baize::home
