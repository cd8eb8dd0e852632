#include "cli/demo/demo.h"

#include "cli/commands.h"
#include "cli/terminal.h"
#include "schemas/players_api.h"

namespace baize::cli {

Demo::Demo(Books& to_fill) : books(to_fill), whole_(minor_units_in_one(books.currency())) {}

std::int64_t Demo::roll(std::int64_t sides) {
  seed_ = (seed_ * 6364136223846793005U) + 1442695040888963407U;
  return static_cast<std::int64_t>(seed_ >> 33) % sides;
}

Exit fill_demo(const Common& common) {
  Books books(common.data);
  if (!books.ask<players::PlayerPage>(players::ListPlayers{}).players.empty()) {
    throw Failure(Exit::refused, common.data +
                                     " already has players. Nothing can be taken out of the books, "
                                     "so the demo goes only into new ones");
  }
  Demo demo(books);
  play_home_games(demo);
  play_cash_night(demo);
  play_tournaments(demo);
  play_hall_evening(demo);
  play_online_room(demo);
  say("Added three months of home games, and a cash room, a tournament, a cue hall and an online "
      "table in play.");
  return Exit::fine;
}

}  // namespace baize::cli
