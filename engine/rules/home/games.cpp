#include "projections/home/games.h"

#include <algorithm>

#include "engine/rules/home/guards.h"
#include "engine/rules/home/rules.h"
#include "engine/rules/players/rules.h"
#include "events/text.h"
#include "projections/home/figures.h"
#include "projections/players/players.h"
#include "schemas/organisation.h"

namespace baize::home {
namespace {

/// open <-> ended <-> archived, one step at a time.
Outcome<void> move_to(Context& at, const Game& game, Status status) {
  if (game.status == status) return {};
  if (game.status == Status::archived) {
    if (status == Status::open) return refuse(Refusal::session_archived);
    at.record(GameRestored{game.id});
  } else if (status == Status::archived) {
    if (game.status == Status::open) return refuse(Refusal::session_not_ended);
    at.record(GameArchived{game.id});
  } else if (status == Status::ended) {
    if (!is_complete(game)) return refuse(Refusal::players_still_playing);
    at.record(GameEnded{game.id});
  } else {
    at.record(GameReopened{game.id});
  }
  return {};
}

bool has_player_named(const Reading& at, GameId game, std::string_view name) {
  const std::string wanted = folded(name);
  return std::ranges::any_of(seats_of(at.rows, game), [&](const Seat* seat) {
    return folded(at.secrets.name(players::get_player(at.rows, seat->player_id).name)) == wanted;
  });
}

Outcome<players::PlayerView> newcomer(Context& at, const AddPlayer& command) {
  if (command.player_id) {
    if (command.name) return invalid("name", Cause::not_allowed);
    if (find_seat(at.rows, command.session_id, *command.player_id)) {
      return refuse(Refusal::player_already_in_session);
    }
    return players::show_player(at, {*command.player_id});
  }
  if (!command.name) return invalid("name", Cause::missing);
  if (has_player_named(at, command.session_id, *command.name)) return refuse(Refusal::name_taken);
  return players::register_player(at, {*command.name});
}

}  // namespace

Outcome<GameView> start_game(Context& at, const StartGame& command) {
  const auto id = at.new_id<GameId>();
  at.record(GameStarted{id, command.name.value_or(to_text(at.today()))});
  return show_game(at, {id});
}

Outcome<GameView> change_game(Context& at, const ChangeGame& command) {
  const auto found = find_game(at, command.session_id);
  if (!found) return refusal_of(found);
  const Game game = **found;
  const Status status = command.status.value_or(game.status);

  if (command.name && *command.name != game.name) {
    if (game.status == Status::archived && status == Status::archived) {
      return refuse(Refusal::session_archived);
    }
    at.record(GameRenamed{game.id, *command.name, game.name});
  }
  if (const auto moved = move_to(at, game, status); !moved) return refusal_of(moved);
  return show_game(at, {game.id});
}

Outcome<SeatView> add_player(Context& at, const AddPlayer& command) {
  const auto game = open_game(at, command.session_id);
  if (!game) return refusal_of(game);
  if ((*game)->players >= most_players) return limit_reached("players", most_players);
  const auto player = newcomer(at, command);
  if (!player) return refusal_of(player);
  if (const auto allowed = players::may_play(at, player->id); !allowed) return refusal_of(allowed);

  at.record(PlayerJoined{command.session_id, player->id});
  return view_of(at.rows, at.rows.get<Seat>(command.session_id, player->id));
}

Outcome<SeatView> remove_player(Context& at, const RemovePlayer& command) {
  const auto game = open_game(at, command.session_id);
  if (!game) return refusal_of(game);
  const auto seat = seated(at, command.session_id, command.player_id, "player_id");
  if (!seat) return refusal_of(seat);
  SeatView player = view_of(at.rows, **seat);
  if (!player.removable) return refuse(Refusal::player_has_movements);

  if ((*game)->banker_id == player.id) at.record(BankerDismissed{command.session_id, player.id});
  at.record(PlayerRemoved{command.session_id, player.id});
  return player;
}

Outcome<void> merge_results(Context& at, PlayerId player, PlayerId duplicate) {
  const auto* standing = at.rows.find<Standing>(duplicate);
  if (standing && standing->games > 0) at.record(ResultsMerged{player, duplicate});
  return {};
}

Outcome<void> part_with(Context& at, PlayerId player, bool /*forfeit*/) {
  for (const VenueId venue : at.rows.get<organisation::Organisation>().venue_ids) {
    for (const Listing* listed : at.rows.scan(under<Listing>(venue, false), no_limit)) {
      const auto* seat = at.rows.find<Seat>(listed->session_id, player);
      if (seat && at.rows.get<Game>(seat->session_id).status == Status::open) {
        return refuse(Refusal::player_on_the_floor);
      }
    }
  }
  const auto* owed = at.rows.find<Balance>(Ledger::home_players, id_cast(player), Unit::money);
  if (owed && !owed->amount.is_zero()) return refuse(Refusal::player_has_balance);
  return {};
}

}  // namespace baize::home
