#include "projections/hall/hall.h"

#include "engine/rules/hall/rules.h"
#include "gateway/routes/areas.h"

namespace baize::gateway {

void add_hall_routes(Routes& table) {
  using namespace hall;
  table.query("/api/v1/hall/tariffs", readers, list_tariffs);
  table.command("POST", "/api/v1/hall/tariffs", managers, add_tariff);
  table.command("PUT", "/api/v1/hall/tariffs/{tariff_id}", managers, change_tariff);
  table.command("POST", "/api/v1/hall/packages", managers, add_package);
  table.command("PUT", "/api/v1/hall/packages/{package_id}", managers, change_package);

  table.query("/api/v1/hall/monitor", onlookers, show_monitor).live("/ws/hall/monitor");
  table.query("/api/v1/hall/tables", readers, list_tables).live("/ws/hall/tables");
  table.command("POST", "/api/v1/hall/tables", managers, add_table);
  table.query("/api/v1/hall/tables/{table_id}", readers, show_table);
  table.command("PUT", "/api/v1/hall/tables/{table_id}", managers, change_table);
  table.command("POST", "/api/v1/hall/tables/{table_id}/status", operators, mark_table);
  table.command("POST", "/api/v1/hall/tables/{table_id}/start", operators, start);

  table.query("/api/v1/hall/sessions/{session_id}", readers, show_session);
  table.command("POST", "/api/v1/hall/sessions/{session_id}/pause", operators, pause_session);
  table.command("POST", "/api/v1/hall/sessions/{session_id}/resume", operators, resume_session);
  table.command("POST", "/api/v1/hall/sessions/{session_id}/transfer", operators, transfer_session);
  table.command("POST", "/api/v1/hall/sessions/{session_id}/attach", operators, attach);
  table.command("POST", "/api/v1/hall/sessions/{session_id}/players", operators, add_player);
  table.command("DELETE", "/api/v1/hall/sessions/{session_id}/players/{player_id}", operators,
                remove_player);
  table.command("POST", "/api/v1/hall/sessions/{session_id}/packages", operators, sell_package);
  table.command("POST", "/api/v1/hall/sessions/{session_id}/meter", operators, start_meter);
  table.command("POST", "/api/v1/hall/sessions/{session_id}/stop", operators, stop);
  table.command("POST", "/api/v1/hall/sessions/{session_id}/reopen", operators, reopen);
  table.command("POST", "/api/v1/hall/sessions/{session_id}/comp", operators, comp_session);
  table.command("POST", "/api/v1/hall/sessions/{session_id}/force-end", operators, force_end);
  table.command("POST", "/api/v1/hall/sessions/{session_id}/correct", operators, correct_times);
}

}  // namespace baize::gateway
