#pragma once

#include <string>
#include <vector>

#include "engine/rules/home/rules.h"
#include "projections/home/games.h"
#include "projections/home/settlement.h"
#include "tests/support/house.h"

namespace baize::testing {

/// An open game in a house.
struct HomeGame {
  explicit HomeGame(House& place, const std::string& name = "Friday")
      : house(place), id(house.given(home::start_game, {name}).id) {}

  PlayerId join(const std::string& name) {
    return house.given(home::add_player, {.session_id = id, .name = name}).id;
  }
  PlayerId join(PlayerId player) { return house.given(home::add_player, {id, player}).id; }
  EntryId buy(PlayerId player, std::int64_t amount) {
    return house.given(home::buy_in, {id, player, cents(amount)}).id;
  }
  void count(PlayerId player, std::int64_t chips) {
    house.given(home::cash_out, {id, player, cents(chips)});
  }
  Outcome<home::GameView> move_to(home::Status status) {
    return house.when(home::change_game, {.session_id = id, .status = status});
  }

  /// Someone who buys in for 100.00 and leaves with this much more or less.
  template <class Who>
  PlayerId play(const Who& who, std::int64_t result) {
    const PlayerId player = join(who);
    buy(player, 10000);
    count(player, 10000 + result);
    return player;
  }

  home::GameView view(std::optional<Moment> as_of = {}) {
    return house.see(home::show_game, {id}, as_of);
  }
  home::Settlement settlement() { return house.see(home::show_settlement, {id}); }

  /// Such as "Cy>Bo 4000".
  Lines plan() {
    const auto settled = settlement();
    const auto name = [&](PlayerId party) {
      for (const auto& player : settled.players) {
        if (player.id == party) return house.open(player.name);
      }
      return std::string("table");
    };
    Lines lines;
    for (const auto& [from, to, amount] : settled.transfers)
      lines.push_back(name(from) + ">" + name(to) + " " + std::to_string(amount.minor()));
    return lines;
  }

  House& house;
  GameId id;
};

}  // namespace baize::testing
