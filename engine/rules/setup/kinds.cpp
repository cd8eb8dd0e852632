#include "engine/rules/guards.h"
#include "engine/rules/setup/rules.h"
#include "projections/setup/place.h"

namespace baize::setup {

Outcome<Kinds> choose_kinds(Context& at, const ChooseKinds& command) {
  const Kinds was = *show_kinds(at, {});
  Kinds kinds = was;
  change(kinds.home_game, command.home_game);
  change(kinds.poker_room, command.poker_room);
  change(kinds.cue_hall, command.cue_hall);

  if (kinds != was) at.record(KindsChosen{kinds.home_game, kinds.poker_room, kinds.cue_hall});
  return kinds;
}

}  // namespace baize::setup
