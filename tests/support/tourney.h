#pragma once

#include <fmt/ranges.h>

#include "engine/rules/tournament/rules.h"
#include "projections/tournament/views.h"
#include "tests/support/cash_room.h"

namespace baize::testing {

inline std::vector<Rate> percents(std::initializer_list<std::int64_t> shares) {
  std::vector<Rate> rates;
  for (const std::int64_t share : shares) rates.push_back({share * 10'000});
  return rates;
}

/// Levels of 20 minutes, with a break of 10 after the second.
inline formats::Blinds four_levels() {
  return {{{20, false, 100, 200},
           {20, false, 200, 400},
           {10, true},
           {20, false, 300, 600},
           {20, false, 500, 1000}}};
}

/// 100.00 and a fee of 10.00 for 20,000 chips, paying 50, 30 and 20%.
inline tournament::AddTournament friday() {
  return {.name = "Friday",
          .blinds = four_levels(),
          .buy_in = cents(10000),
          .fee = cents(1000),
          .starting_chips = 20000,
          .payouts = percents({50, 30, 20})};
}

/// A room with one tournament in hand, whose players are known by name.
struct Tourney : CashRoom {
  using Bust = tournament::BustView;

  using CashRoom::CashRoom;

  void host(const tournament::AddTournament& terms, const Lines& entered = {}) {
    id = given(tournament::add_tournament, terms).id;
    for (const auto& name : entered) accepted(enter(name));
  }
  /// Hosts and starts.
  void play(const tournament::AddTournament& terms, const Lines& entered) {
    host(terms, entered);
    begin();
  }
  tournament::TournamentView begin() { return given(tournament::start, {id}); }

  Outcome<tournament::TicketView> enter(const std::string& name,
                                        std::optional<tournament::Seat> seat = {}) {
    return when(tournament::enter, {id, player(name), seat});
  }
  tournament::Victim victim(const std::string& name, const Lines& hitmen = {},
                            std::optional<std::int64_t> chips = {}) {
    tournament::Victim out{player(name), chips};
    for (const auto& hitman : hitmen) out.hitmen.push_back(player(hitman));
    return out;
  }
  Outcome<Bust> try_bust(const std::string& name, const Lines& hitmen = {}) {
    return when(tournament::bust, {id, {victim(name, hitmen)}});
  }
  Bust bust(const std::string& name, const Lines& hitmen = {}) {
    return accepted(try_bust(name, hitmen));
  }
  Outcome<Bust> unbust(const Bust& done) { return when(tournament::undo_bust, {id, done.id}); }
  tournament::TournamentView clock(tournament::ClockAction change) {
    return given(tournament::set_clock, {id, change});
  }

  tournament::TournamentView now() { return see(tournament::show_tournament, {id}); }
  tournament::EntrantView of(const std::string& name) {
    return see(tournament::show_entrant, {id, player(name)}).player;
  }

  /// Each player's figure, in the order that they entered, with "-" for none.
  template <class Figure>
  std::string column(Figure tournament::EntrantView::* figure) {
    Lines words;
    for (const auto& entrant : now().players) words.push_back(word(entrant.*figure));
    return fmt::format("{}", fmt::join(words, " "));
  }
  std::string places() { return column(&tournament::EntrantView::place); }
  std::string prizes() { return column(&tournament::EntrantView::prize); }
  std::string seating() { return column(&tournament::EntrantView::seat); }

  /// Such as "2:3 1:4", for the table that breaks first and then the next.
  std::string table_sizes() {
    Lines words;
    for (const auto& table : now().tables) {
      words.push_back(fmt::format("{}:{}", table.table_number, table.players));
    }
    return fmt::format("{}", fmt::join(words, " "));
  }

  /// Debits are positive.
  std::int64_t balance(Account account) {
    const auto* row = engine().rows().find<Balance>(account.ledger, account.holder, Unit::money);
    return row ? row->amount.minor() : 0;
  }
  std::int64_t pool_account() { return balance(tournament::pool_of(id)); }

  TournamentId id;

 private:
  static std::string word(Money amount) { return std::to_string(amount.minor()); }
  static std::string word(std::int64_t count) { return std::to_string(count); }
  static std::string word(tournament::Standing status) { return std::string(name_of(status)); }
  static std::string word(tournament::Seat seat) {
    return fmt::format("{}.{}", seat.table_number, seat.seat);
  }
  template <class Figure>
  static std::string word(const std::optional<Figure>& figure) {
    return figure ? word(*figure) : "-";
  }
};

}  // namespace baize::testing
