// How a game is settled, and what has been paid.

#include "projections/home/figures.h"
#include "projections/home/games.h"
#include "projections/home/results.h"

namespace baize::home {
namespace {

void share(Rows& rows, GameId id, Sharing sharing, std::span<const Share> shares) {
  auto& game = rows.edit<Game>(id);
  game.sharing = sharing;
  game.announced = false;
  for (const Seat* seat : seats_of(rows, id)) rows.edit<Seat>(id, seat->player_id).share = {};
  for (const Share& part : shares) rows.edit<Seat>(id, part.player_id).share = part.amount;
  restate_results(rows, game);
}

void name_banker(Rows& rows, GameId id, std::optional<PlayerId> banker) {
  auto& game = rows.edit<Game>(id);
  game.banker_id = banker;
  game.announced = false;
}

/// `entries` is 1 for a new payment and -1 for a voided one.
template <class Event>
void pay(Rows& rows, const Event& event, Money amount, int entries) {
  for (const auto& [party, paid] : {std::pair{event.from, amount}, std::pair{event.to, -amount}}) {
    if (party == the_table) continue;
    auto& seat = rows.edit<Seat>(event.session_id, party);
    seat.paid += paid;
    seat.movements += entries;
  }
  auto& game = rows.edit<Game>(event.session_id);
  game.payments += entries;
  game.announced = event.plan.has_value();
  if (event.plan) rows.put(Plan{game.id, *event.plan});
}

}  // namespace

void reduce(Rows& rows, const Stamp&, const DifferenceShared& event) {
  share(rows, event.session_id, event.sharing, event.shares);
}

void reduce(Rows& rows, const Stamp&, const SharingWithdrawn& event) {
  share(rows, event.session_id, Sharing::none, {});
}

void reduce(Rows& rows, const Stamp&, const BankerNamed& event) {
  name_banker(rows, event.session_id, event.player_id);
}

void reduce(Rows& rows, const Stamp&, const BankerDismissed& event) {
  name_banker(rows, event.session_id, std::nullopt);
}

void reduce(Rows& rows, const Stamp& stamp, const PaymentRecorded& event) {
  rows.put(
      Payment{event.payment_id, event.session_id, event.from, event.to, event.amount, stamp.at});
  pay(rows, event, event.amount, 1);
}

void reduce(Rows& rows, const Stamp&, const PaymentVoided& event) {
  rows.erase<Payment>(event.session_id, event.payment_id);
  pay(rows, event, -event.was, -1);
}

}  // namespace baize::home
