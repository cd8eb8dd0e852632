#pragma once

#include <string_view>
#include <vector>

#include "events/money.h"

namespace baize::gateway::pokerstars {

struct Seat {
  std::string_view number;
  std::string_view name;
  Money stack;
  bool sits_out = false;
  bool has_acted = false;
  std::string cards;

  Money put_in;
  /// How much of that counts towards the present round's bet.
  Money in_this_round;
  Money collected;
  /// As the summary has it.
  Money won;
  /// What the house paid them to give up an all-in hand.
  std::optional<Money> cashed_out;
};

/// Follows the money through the rounds of any variant.
class Pot {
 public:
  explicit Pot(std::vector<Seat>& seats) : seats_(seats) {}

  /// An ante, or a missed small blind: it is no part of a bet.
  static void post_dead(Seat& seat, Money amount) { seat.put_in += amount; }
  void post_small_blind(Seat& seat, Money amount);
  void post_big_blind(Seat& seat, Money amount);
  void post_both_blinds(Seat& seat, Money amount, Money stated_big_blind) const;

  static void add(Seat& seat, Money amount);
  static void raise_to(Seat& seat, Money total) { add(seat, total - seat.in_this_round); }
  void give_back(Seat& seat, Money amount);

  /// Blinds are part of the first round, so until someone has acted no round ends.
  void note_action() { has_begun_ = true; }
  void end_round();

  /// Old histories do not say that an uncalled bet went back. It did if the pot is right without
  /// it.
  void finish(Money stated_pot);

 private:
  std::vector<Seat>& seats_;
  bool has_small_blind_ = false;
  std::optional<Money> big_blind_;
  bool has_begun_ = false;
  std::vector<std::pair<Seat*, Money>> uncalled_;
};

}  // namespace baize::gateway::pokerstars
