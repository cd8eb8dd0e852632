// The one place where the engine learns which areas there are.

#include "engine/catalogue.h"
#include "engine/rules/home/rules.h"
#include "projections/home/games.h"
#include "projections/organisation/organisation.h"
#include "projections/players/players.h"
#include "projections/staff/staff.h"

namespace baize {

std::vector<Area> all_areas() {
  return {
      {.events = events_of(EventTypes{}), .rows = rows_of(RowTypes{})},
      {.events = events_of(organisation::EventTypes{}),
       .rows = rows_of(organisation::RowTypes{}),
       .labellers = {{"Venue", organisation::label_venue}}},
      {.events = events_of(staff::EventTypes{}),
       .rows = rows_of(staff::RowTypes{}),
       .labellers = {{"Actor", staff::label_actor}}},
      {.events = events_of(players::EventTypes{}),
       .rows = rows_of(players::RowTypes{}),
       .labellers = {{"Player", players::label_player}}},
      {.events = events_of(home::EventTypes{}),
       .rows = rows_of(home::RowTypes{}),
       .labellers = {{"Game", home::label_game}},
       .merge_players = home::merge_results,
       .audit = home::audit_games},
  };
}

const Catalogue& catalogue() {
  static const Catalogue product(all_areas());
  return product;
}

}  // namespace baize
