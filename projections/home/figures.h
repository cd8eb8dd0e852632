#pragma once

// The arithmetic of a home game. Everything is owed to or by the table, never between players.

#include <optional>

#include "events/postings.h"
#include "schemas/home.h"

namespace baize::home {

/// The table, as a party to a payment.
inline constexpr PlayerId the_table{};

inline Money net_balance(const Seat& seat) { return seat.credits - seat.buy_ins; }

inline std::optional<Money> payout(const Seat& seat) {
  return seat.chips ? std::optional(*seat.chips + net_balance(seat)) : std::nullopt;
}

/// What they won, counting no chips while they are still playing.
inline Money winnings(const Seat& seat) {
  return seat.chips.value_or(Money{}) + net_balance(seat) + seat.share;
}

/// What they have yet to receive.
inline Money due(const Seat& seat) { return winnings(seat) + seat.paid; }

inline bool is_complete(const Game& game) { return game.cashed_out == game.players; }

inline std::optional<Money> chip_difference(const Game& game) {
  return is_complete(game) ? std::optional(game.chips_counted - game.chips_taken) : std::nullopt;
}

inline Account account_of(GameId game, PlayerId party) {
  if (party == the_table) return {Ledger::home_tables, id_cast(game)};
  return {Ledger::home_players, id_cast(party)};
}

/// The postings by which one party comes to owe another more.
inline Postings owes(GameId game, PlayerId debtor, PlayerId creditor, Money amount) {
  return transfer(amount, account_of(game, creditor), account_of(game, debtor));
}

}  // namespace baize::home
