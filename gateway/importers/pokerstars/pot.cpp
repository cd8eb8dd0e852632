#include "gateway/importers/pokerstars/pot.h"

#include <algorithm>
#include <utility>

namespace baize::gateway::pokerstars {

void Pot::post_small_blind(Seat& seat, Money amount) {
  if (std::exchange(has_small_blind_, true)) return post_dead(seat, amount);
  add(seat, amount);
}

void Pot::post_big_blind(Seat& seat, Money amount) {
  if (!big_blind_) big_blind_ = amount;
  add(seat, amount);
}

void Pot::post_both_blinds(Seat& seat, Money amount, Money stated_big_blind) const {
  const Money live = std::min(amount, big_blind_.value_or(stated_big_blind));
  add(seat, live);
  post_dead(seat, amount - live);
}

void Pot::add(Seat& seat, Money amount) {
  seat.put_in += amount;
  seat.in_this_round += amount;
}

void Pot::give_back(Seat& seat, Money amount) {
  seat.put_in -= amount;
  seat.in_this_round = std::max(seat.in_this_round - amount, Money{});
  std::erase_if(uncalled_, [&](const auto& bet) { return bet.first == &seat; });
}

void Pot::end_round() {
  if (!has_begun_ || seats_.empty()) return;
  Seat& highest = *std::ranges::max_element(seats_, {}, &Seat::in_this_round);
  const Money bet = std::exchange(highest.in_this_round, {});
  Money called;
  for (Seat& seat : seats_) called = std::max(called, std::exchange(seat.in_this_round, {}));
  if (bet > called) uncalled_.emplace_back(&highest, bet - called);
}

void Pot::finish(Money stated_pot) {
  note_action();
  end_round();
  Money left;
  for (const Seat& seat : seats_) left += seat.put_in;
  for (const auto& [seat, amount] : uncalled_) left -= amount;
  if (left != stated_pot) return;
  for (const auto& [seat, amount] : uncalled_) seat->put_in -= amount;
}

}  // namespace baize::gateway::pokerstars
