#include "engine/rules/home/guards.h"

#include "projections/home/figures.h"
#include "projections/home/games.h"

namespace baize::home {

Outcome<const Game*> live_game(const Reading& at, GameId id) {
  auto game = find_game(at, id);
  if (game && (*game)->status == Status::archived) return refuse(Refusal::session_archived);
  return game;
}

Outcome<const Game*> unended_game(const Reading& at, GameId id) {
  auto game = live_game(at, id);
  if (game && (*game)->status == Status::ended) return refuse(Refusal::session_ended);
  return game;
}

Outcome<const Game*> open_game(Context& at, GameId id) {
  auto game = unended_game(at, id);
  if (game) withdraw_sharing(at, **game);
  return game;
}

Outcome<const Seat*> seated(const Reading& at, GameId game, PlayerId player,
                            std::string_view field) {
  const auto* seat = find_seat(at.rows, game, player);
  if (!seat) return not_found(field);
  return seat;
}

Outcome<const Seat*> playing(const Reading& at, GameId game, PlayerId player,
                             std::string_view field) {
  auto seat = seated(at, game, player, field);
  if (seat && (*seat)->chips) return refuse(Refusal::player_cashed_out);
  return seat;
}

void withdraw_sharing(Context& at, const Game& game) {
  if (game.sharing == Sharing::none) return;
  Postings postings;
  for (const Seat* seat : seats_of(at.rows, game.id)) {
    postings += owes(game.id, seat->player_id, the_table, seat->share);
  }
  at.record(SharingWithdrawn{game.id}, postings);
}

}  // namespace baize::home
