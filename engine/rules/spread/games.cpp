#include "engine/rules/guards.h"
#include "engine/rules/spread/rules.h"
#include "events/text.h"
#include "projections/spread/spread.h"

namespace baize::spread {
namespace {

constexpr std::int64_t most_game_types = 500;

GameType save(Context& at, const GameType& type) {
  at.record(GameTypeSaved{type.id, type});
  return type;
}

}  // namespace

Outcome<GameType> add_game_type(Context& at, const AddGameType& command) {
  const auto known = list_game_types(at, {})->game_types;
  if (std::ssize(known) >= most_game_types) return limit_reached("game_types", most_game_types);

  return save(at, {at.new_id<GameTypeId>(), command.name, command.short_name, command.variant,
                   command.betting, command.max_players, true,
                   command.sort_order.value_or(known.back().sort_order + 1)});
}

Outcome<GameType> change_game_type(Context& at, const ChangeGameType& command) {
  const auto* was = find_game_type(at.rows, command.game_type_id);
  if (!was) return not_found("game_type_id");
  if (const auto ours = is_ours_to_change(at, was->id); !ours) return refusal_of(ours);

  const GameType type{was->id,
                      command.name.value_or(was->name),
                      command.short_name.value_or(was->short_name),
                      command.variant.value_or(was->variant),
                      command.betting.value_or(was->betting),
                      command.max_players.value_or(was->max_players),
                      command.is_active.value_or(was->is_active),
                      command.sort_order.value_or(was->sort_order)};
  return type == *was ? type : save(at, type);
}

Outcome<const GameType*> active_game_type(const Reading& at, GameTypeId id) {
  const auto* type = find_game_type(at.rows, id);
  if (!type) return not_found("game_type_id");
  if (!type->is_active) return refuse(Refusal::game_type_inactive);
  return type;
}

Outcome<void> check(const Reading& at, const Spread& spread) {
  const auto most = game_type(at.rows, spread.game_type_id).max_players;
  if (spread.max_players > most) return invalid("max_players", Cause::too_large, most);
  if (spread.big_blind < spread.small_blind) {
    return invalid("big_blind", Cause::too_small, spread.small_blind.minor());
  }
  if (spread.max_buyin && spread.max_buyin < spread.min_buyin) {
    return invalid("max_buyin", Cause::too_small, spread.min_buyin.minor());
  }
  return {};
}

std::string tidy_stakes(std::string stakes) {
  std::erase(stakes, ' ');
  return lower_case(stakes) == "any" ? "any" : stakes;
}

}  // namespace baize::spread
