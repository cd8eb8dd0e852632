#include "engine/rules/cash/rules.h"
#include "projections/cash/views.h"
#include "projections/spread/spread.h"
#include "projections/waitlist/lists.h"

namespace baize::cash {

Outcome<Profile> change_preferences(Context& at, const ChangePreferences& command) {
  const auto was = show_profile(at, {command.player_id});
  if (!was) return refusal_of(was);
  auto games = command.preferred_games.value_or(was->preferred_games);
  for (const GameTypeId id : games) {
    if (!spread::find_game_type(at.rows, id)) return not_found("preferred_games");
  }

  at.record(PreferencesChanged{was->player_id, std::move(games),
                               command.preferred_stakes.value_or(was->preferred_stakes)});
  return show_profile(at, {command.player_id});
}

/// Past sessions stay under the duplicate's id, and are read together with the player's.
Outcome<void> check_merge(Context& at, PlayerId /*player*/, PlayerId duplicate) {
  bool is_here = session_of(at.rows, duplicate) || place_held_for(at.rows, duplicate);
  for (const auto* latest : at.rows.scan(under<waitlist::LatestEntry>(duplicate), no_limit)) {
    is_here = is_here || is_listed(at.rows.get<waitlist::Entry>(latest->entry_id));
  }
  if (is_here) return refuse(Refusal::player_on_the_floor);
  return {};
}

Outcome<void> part_with(Context& at, PlayerId player, bool /*forfeit*/) {
  return check_merge(at, player, player);
}

}  // namespace baize::cash
