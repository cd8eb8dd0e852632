#include "engine/rules/cash/rules.h"
#include "engine/rules/spread/rules.h"
#include "engine/rules/waitlist/rules.h"
#include "gateway/routes/areas.h"
#include "projections/cash/views.h"
#include "projections/spread/spread.h"
#include "projections/waitlist/lists.h"

namespace baize::gateway {
namespace {

void add_spread(Routes& table) {
  using namespace spread;
  table.query("/api/v1/cash/game-types", readers, list_game_types);
  table.command("POST", "/api/v1/cash/game-types", managers, add_game_type);
  table.command("PUT", "/api/v1/cash/game-types/{game_type_id}", managers, change_game_type);
  table.query("/api/v1/cash/rake-structures", readers, list_rake_structures);
  table.command("POST", "/api/v1/cash/rake-structures", managers, add_rake_structure);
  table.query("/api/v1/cash/settings", readers, show_settings);
  table.command("PUT", "/api/v1/cash/settings", managers, change_settings);
}

void add_tables(Routes& table) {
  using namespace cash;
  table.query("/api/v1/cash/tables", readers, list_tables).live("/ws/cash/tables");
  table.command("POST", "/api/v1/cash/tables", operators, add_table);
  table.query("/api/v1/cash/tables/{table_id}", readers, show_table)
      .live("/ws/cash/tables/{table_id}");
  table.command("PUT", "/api/v1/cash/tables/{table_id}", operators, change_table);
  table.command("DELETE", "/api/v1/cash/tables/{table_id}", operators, remove_table);
  table.command("POST", "/api/v1/cash/tables/{table_id}/open", operators, open_table);
  table.command("POST", "/api/v1/cash/tables/{table_id}/break", operators, break_table);
  table.command("POST", "/api/v1/cash/tables/{table_id}/close", operators, close_table);
  table.command("POST", "/api/v1/cash/tables/{table_id}/transfer", operators, transfer_player);

  table.command("POST", "/api/v1/cash/tables/{table_id}/seats/{seat}/sit", operators, sit);
  table.command("POST", "/api/v1/cash/tables/{table_id}/seats/{seat}/stand", operators, stand);
  table.command("POST", "/api/v1/cash/tables/{table_id}/seats/{seat}/reserve", operators, reserve);
  table.command("POST", "/api/v1/cash/tables/{table_id}/seats/{seat}/release", operators,
                release_seat);
  table.command("POST", "/api/v1/cash/tables/{table_id}/seats/{seat}/away", operators, mark_away);
  table.command("POST", "/api/v1/cash/tables/{table_id}/seats/{seat}/back", operators, mark_back);
}

void add_sessions(Routes& table) {
  using namespace cash;
  table.query("/api/v1/cash/sessions", readers, list_sessions).live("/ws/cash/sessions");
  table.query("/api/v1/cash/sessions/{session_id}", readers | members, show_session)
      .live("/ws/cash/session/{session_id}");
  table.command("POST", "/api/v1/cash/sessions/{session_id}/buyin", operators, buy_more);
  table.command("POST", "/api/v1/cash/sessions/{session_id}/cashout", operators, cash_out);
  table.query("/api/v1/cash/players/{player_id}", readers, show_profile);
  table.command("PUT", "/api/v1/cash/players/{player_id}", operators, change_preferences);

  table.query("/api/v1/cash/seat-changes", readers, list_seat_changes)
      .live("/ws/cash/seat-changes");
  table.command("POST", "/api/v1/cash/seat-changes", operators, request_seat_change);
  table.command("POST", "/api/v1/cash/seat-changes/{request_id}/fulfill", operators,
                fulfil_seat_change);
  table.command("POST", "/api/v1/cash/seat-changes/{request_id}/decline", operators,
                decline_seat_change);
  table.command("POST", "/api/v1/cash/seat-changes/{request_id}/cancel", operators,
                cancel_seat_change);
}

void add_waitlists(Routes& table) {
  using namespace waitlist;
  table.query("/api/v1/cash/waitlists", readers, list_waitlists).live("/ws/cash/waitlist");
  table.command("POST", "/api/v1/cash/waitlists", operators, open_waitlist);
  table.command("DELETE", "/api/v1/cash/waitlists/{waitlist_id}", operators, close_waitlist);
  table.query("/api/v1/cash/waitlists/{waitlist_id}/position", readers, show_position);
  table.command("POST", "/api/v1/cash/waitlists/{waitlist_id}/join", operators, join);
  table.command("POST", "/api/v1/cash/waitlists/{waitlist_id}/call", operators, call);
  table.command("POST", "/api/v1/cash/waitlists/{waitlist_id}/respond", operators, respond);
  table.command("POST", "/api/v1/cash/waitlists/{waitlist_id}/remove", operators, waitlist::remove);
  table.command("POST", "/api/v1/cash/waitlists/{waitlist_id}/restore", operators, restore);
}

}  // namespace

void add_cash_routes(Routes& table) {
  add_spread(table);
  add_tables(table);
  add_sessions(table);
  add_waitlists(table);
}

}  // namespace baize::gateway
