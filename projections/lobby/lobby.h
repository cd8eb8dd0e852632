#pragma once

#include "projections/reading.h"
#include "schemas/lobby_api.h"

namespace baize::lobby {

Outcome<Lobby> show_lobby(const Reading& at, const ShowLobby& query);

Outcome<MyNight> show_my_night(const Reading& at, const ShowMyNight& query);
Outcome<cash::SessionPage> list_my_sessions(const Reading& at, const ListMySessions& query);
Outcome<cash::Profile> show_my_figures(const Reading& at, const ShowMyFigures& query);

}  // namespace baize::lobby
