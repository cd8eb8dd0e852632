#include "projections/players/players.h"

#include "engine/rules/players/rules.h"
#include "gateway/routes/areas.h"

namespace baize::gateway {

void add_player_routes(Routes& table) {
  using namespace players;
  table.query("/api/v1/players", readers, list_players);
  table.command("POST", "/api/v1/players", operators, register_player);
  table.query("/api/v1/players/{player_id}", readers, show_player);
  table.command("PUT", "/api/v1/players/{player_id}", operators, change_player);
  table.command("POST", "/api/v1/players/{player_id}/external-ids", operators, link_external_id);
  table.command("DELETE", "/api/v1/players/{player_id}/external-ids", operators,
                unlink_external_id);
  table.command("POST", "/api/v1/players/{player_id}/merge", managers, merge_players);
  table.command("POST", "/api/v1/players/{player_id}/bar", managers, bar_player);
  table.command("DELETE", "/api/v1/players/{player_id}/bar", managers, lift_bar);
  table.command("POST", "/api/v1/players/{player_id}/self-exclusion", operators, exclude_player);
  table.command("POST", "/api/v1/players/{player_id}/cards", operators, issue_card);
  table.command("DELETE", "/api/v1/players/{player_id}/cards/{card_id}", operators, revoke_card);
  table.command("POST", "/api/v1/players/{player_id}/legal-hold", managers, place_legal_hold);
  table.command("DELETE", "/api/v1/players/{player_id}/legal-hold", managers, lift_legal_hold);
  table.command("POST", "/api/v1/players/{player_id}/erase", managers, erase_player);

  table.command("POST", "/api/v1/me/code", members, issue_my_code);
  table.query("/api/v1/me", members, show_myself);
  table.command("POST", "/api/v1/me/self-exclusion", members, exclude_myself);
}

}  // namespace baize::gateway
