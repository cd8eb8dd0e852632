#include "engine/rules/home/rules.h"
#include "gateway/importers/pokernow.h"
#include "gateway/routes/areas.h"
#include "projections/home/games.h"
#include "projections/home/results.h"
#include "projections/home/settlement.h"

namespace baize::gateway {

void add_home_routes(Routes& table) {
  using namespace home;
  table.query("/api/sessions", readers, list_games).live("/ws/sessions");
  table.command("POST", "/api/sessions", operators, start_game);
  table.query("/api/sessions/{session_id}", readers, show_game)
      .shareable("session_id")
      .live("/ws/sessions/{session_id}");
  table.command("PATCH", "/api/sessions/{session_id}", operators, change_game);

  table.command("POST", "/api/sessions/{session_id}/players", operators, add_player);
  table.command("DELETE", "/api/sessions/{session_id}/players/{player_id}", operators,
                remove_player);

  table.query("/api/sessions/{session_id}/movements", readers, list_movements)
      .shareable("session_id");
  table.command("POST", "/api/sessions/{session_id}/buy-ins", operators, buy_in);
  table.command("PATCH", "/api/sessions/{session_id}/buy-ins/{entry_id}", operators,
                correct_buy_in);
  table.command("DELETE", "/api/sessions/{session_id}/buy-ins/{entry_id}", operators, void_buy_in);
  table.command("POST", "/api/sessions/{session_id}/credits", operators, lend_chips);
  table.command("PATCH", "/api/sessions/{session_id}/credits/{entry_id}", operators,
                correct_credit);
  table.command("DELETE", "/api/sessions/{session_id}/credits/{entry_id}", operators, void_credit);
  table.command("POST", "/api/sessions/{session_id}/cash-outs", operators, cash_out);
  table.command("DELETE", "/api/sessions/{session_id}/cash-outs/{player_id}", operators,
                undo_cash_out);

  table.query("/api/sessions/{session_id}/settlement", readers, show_settlement)
      .shareable("session_id")
      .live("/ws/sessions/{session_id}/settlement");
  table.command("PUT", "/api/sessions/{session_id}/settlement", operators, arrange_settlement);
  table.command("POST", "/api/sessions/{session_id}/settlement/payments", operators,
                record_payment);
  table.command("DELETE", "/api/sessions/{session_id}/settlement/payments/{payment_id}", operators,
                void_payment);

  table.query("/api/v1/home/leaderboard", readers, show_leaderboard).live("/ws/home/leaderboard");
  table.query("/api/v1/home/players/{player_id}/results", readers, show_results);

  table.upload("/api/v1/imports/pokernow", operators, read_pokernow, import_ledger);
}

}  // namespace baize::gateway
