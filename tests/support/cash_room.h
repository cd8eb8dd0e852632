#pragma once

#include <fmt/ranges.h>

#include <map>
#include <string>

#include "engine/rules/cash/rules.h"
#include "engine/rules/players/rules.h"
#include "engine/rules/spread/rules.h"
#include "engine/rules/undo.h"
#include "engine/rules/waitlist/rules.h"
#include "projections/cash/views.h"
#include "projections/waitlist/lists.h"
#include "tests/support/house.h"

namespace baize::testing {

inline constexpr GameTypeId holdem{1};
inline constexpr GameTypeId omaha{5};

/// A cash room whose players are known by name, and registered when first named.
struct CashRoom : House {
  struct Table {
    CashTableId id;
    WaitlistId list;
  };
  /// With buy-ins of 100.00 to 300.00.
  struct Game {
    std::int64_t seats = 2;
    GameTypeId type = holdem;
    std::int64_t big_blind = 200;
    std::optional<RakeId> rake;
    std::optional<CashTableId> feeds;
  };

  using House::House;

  PlayerId player(const std::string& name) {
    if (!people.contains(name)) people[name] = given(players::register_player, {name}).id;
    return people[name];
  }

  CashTableId add_table() { return given(cash::add_table, {++tables}).id; }

  static cash::OpenTable opening(CashTableId table, const Game& game) {
    return {.table_id = table,
            .game_type_id = game.type,
            .small_blind = cents(game.big_blind / 2),
            .big_blind = cents(game.big_blind),
            .min_buyin = cents(10000),
            .max_buyin = cents(30000),
            .max_players = game.seats,
            .rake_id = game.rake,
            .must_move_for = game.feeds};
  }

  /// The players fill its seats from the first.
  Table open_table(const Game& game, const Lines& seated = {}) {
    const auto view = given(cash::open_table, opening(add_table(), game));
    const Table table{view.id, *view.waitlist_id};
    for (std::int64_t seat = 1; const auto& name : seated) accepted(sit(table, seat++, name));
    return table;
  }

  Outcome<cash::SeatView> sit(Table table, std::int64_t seat, const std::string& name,
                              std::int64_t buyin = 10000) {
    return when(cash::sit, {table.id, seat, player(name), cents(buyin)});
  }
  cash::SessionView stand(Table table, std::int64_t seat, std::optional<Money> cashout = {}) {
    return given(cash::stand, {table.id, seat, cashout});
  }
  void line_up(WaitlistId list, const Lines& names) {
    for (const auto& name : names) given(waitlist::join, {list, player(name)});
  }
  Outcome<waitlist::EntryView> answer(WaitlistId list, const std::string& name,
                                      waitlist::Answer said) {
    return when(waitlist::respond, {list, player(name), said});
  }
  Outcome<Undone> undo(std::optional<Position> action) {
    return when(baize::undo, {action.value()});
  }
  void set(const spread::ChangeSettings& settings) { given(spread::change_settings, settings); }
  /// HH:MM on the first evening.
  void at_time(const std::string& time) { at("2026-03-06T" + time + ":00Z"); }

  cash::TableView view(Table table) { return see(cash::show_table, {table.id}); }
  waitlist::EntryView entry(WaitlistId list, const std::string& name) {
    return see(waitlist::show_position, {list, player(name)});
  }
  cash::SessionView session(const std::string& name) {
    return see(cash::list_sessions, {player(name)}).sessions.at(0);
  }

  /// Such as "Ana - call:Bo away:Cy".
  std::string seats(Table table) {
    Lines words;
    for (const auto& seat : view(table).seats) {
      const std::string name = seat.name ? open(*seat.name) : "-";
      const auto mark = seat.hold ? name_of(seat.hold->kind) : seat.away_since ? "away" : "";
      words.push_back(mark.empty() ? name : fmt::format("{}:{}", mark, name));
    }
    return fmt::format("{}", fmt::join(words, " "));
  }

  /// Such as "Ana! Bo", where Ana has been called.
  std::string line(WaitlistId list) {
    Lines words;
    for (const auto& shown : see(waitlist::list_waitlists, {}).waitlists) {
      for (const auto& waiting : shown.entries) {
        if (shown.id == list) words.push_back(open(waiting.name) + (waiting.hold ? "!" : ""));
      }
    }
    return fmt::format("{}", fmt::join(words, " "));
  }

  std::map<std::string, PlayerId> people;
  std::int64_t tables = 0;
};

}  // namespace baize::testing
