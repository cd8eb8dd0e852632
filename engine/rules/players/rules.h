#pragma once

#include "engine/rules/context.h"
#include "schemas/players_api.h"

namespace baize::players {

Outcome<PlayerView> register_player(Context& at, const RegisterPlayer& command);
Outcome<PlayerView> change_player(Context& at, const ChangePlayer& command);
Outcome<PlayerView> link_external_id(Context& at, const LinkExternalId& command);
Outcome<PlayerView> unlink_external_id(Context& at, const UnlinkExternalId& command);
Outcome<PlayerView> merge_players(Context& at, const MergePlayers& command);

}  // namespace baize::players
