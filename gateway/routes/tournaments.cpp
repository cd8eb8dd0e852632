#include "engine/rules/formats/rules.h"
#include "engine/rules/tournament/rules.h"
#include "gateway/routes/areas.h"
#include "projections/tournament/balance.h"
#include "projections/tournament/views.h"

namespace baize::gateway {
namespace {

void add_format_routes(Routes& table) {
  using namespace formats;
  table.query("/api/v1/formats", readers, show_library);
  table.query("/api/v1/formats/blinds", readers, propose_blinds);
  table.command("POST", "/api/v1/formats/prizes/preview", operators, try_prizes);
  table.command("POST", "/api/v1/formats/parts", managers, add_part);
  table.command("PUT", "/api/v1/formats/parts/{part_id}", managers, change_part);
  table.command("DELETE", "/api/v1/formats/parts/{part_id}", managers, remove_part);
  table.command("POST", "/api/v1/formats/templates", managers, add_template);
  table.command("PUT", "/api/v1/formats/templates/{template_id}", managers, change_template);
  table.command("DELETE", "/api/v1/formats/templates/{template_id}", managers, remove_template);
  table.command("POST", "/api/v1/seasons", managers, add_season);
  table.command("PUT", "/api/v1/seasons/{season_id}", managers, change_season);
}

}  // namespace

void add_tournament_routes(Routes& table) {
  add_format_routes(table);
  using namespace tournament;
  table.query("/api/v1/seasons/{season_id}", readers, show_season).report();
  table.query("/api/v1/players/{player_id}/tournaments", readers, list_results);
  table.query("/api/v1/me/tournaments", members, list_my_results).live("/ws/me/tournaments");
  table.query("/api/v1/clocks", onlookers, show_clocks).live("/ws/clocks");
  table.query("/api/v1/regulars", readers, list_regulars);
  table.command("POST", "/api/v1/deals/preview", operators, preview_deal);

  table.query("/api/v1/tournaments", readers, list_tournaments).live("/ws/tournaments");
  table.command("POST", "/api/v1/tournaments", operators, add_tournament);
  table.query("/api/v1/tournaments/{tournament_id}", readers, show_tournament)
      .live("/ws/tournaments/{tournament_id}");
  table.command("PUT", "/api/v1/tournaments/{tournament_id}", operators, change_tournament);
  table.command("POST", "/api/v1/tournaments/{tournament_id}/start", operators, start);
  table.command("POST", "/api/v1/tournaments/{tournament_id}/clock", operators, set_clock);
  table.command("POST", "/api/v1/tournaments/{tournament_id}/counts", operators, count_chips);
  table.command("POST", "/api/v1/tournaments/{tournament_id}/bag", operators, bag_chips);
  table.command("POST", "/api/v1/tournaments/{tournament_id}/cancel", operators, cancel);

  table.command("POST", "/api/v1/tournaments/{tournament_id}/entries", operators, enter);
  table.query("/api/v1/tournaments/{tournament_id}/entries/{player_id}", readers, show_entrant)
      .live("/ws/tournaments/{tournament_id}/entries/{player_id}");
  table.command("DELETE", "/api/v1/tournaments/{tournament_id}/entries/{player_id}", operators,
                unregister);
  table.command("POST", "/api/v1/tournaments/{tournament_id}/rebuys", operators, rebuy);
  table.command("POST", "/api/v1/tournaments/{tournament_id}/addons", operators, add_on);
  table.command("POST", "/api/v1/tournaments/{tournament_id}/addons/all", operators, add_on_all);
  table.query("/api/v1/tournaments/{tournament_id}/tickets/{ticket_id}", readers, show_ticket);
  table.command("DELETE", "/api/v1/tournaments/{tournament_id}/tickets/{ticket_id}", operators,
                refund_ticket);

  table.command("POST", "/api/v1/tournaments/{tournament_id}/busts", operators, bust);
  table.command("PUT", "/api/v1/tournaments/{tournament_id}/busts/{bust_id}", operators,
                name_hitmen);
  table.command("DELETE", "/api/v1/tournaments/{tournament_id}/busts/{bust_id}", operators,
                undo_bust);

  table.command("POST", "/api/v1/tournaments/{tournament_id}/tables", operators, add_table);
  table.query("/api/v1/tournaments/{tournament_id}/tables/{table_number}", readers, show_table)
      .live("/ws/tournaments/{tournament_id}/tables/{table_number}");
  table.command("POST", "/api/v1/tournaments/{tournament_id}/tables/{table_number}/break",
                operators, break_table);
  table.command("PUT", "/api/v1/tournaments/{tournament_id}/break-order", operators,
                set_break_order);
  table.query("/api/v1/tournaments/{tournament_id}/balance", readers, advise_balance);
  table.command("POST", "/api/v1/tournaments/{tournament_id}/moves", operators, move_player);
  table.command("POST", "/api/v1/tournaments/{tournament_id}/redraw", operators, redraw_seats);

  table.command("POST", "/api/v1/tournaments/{tournament_id}/deal", operators, make_deal);
  table.command("DELETE", "/api/v1/tournaments/{tournament_id}/deal", operators, undo_deal);
  table.command("POST", "/api/v1/tournaments/{tournament_id}/payouts", operators, pay_player);
  table.command("DELETE", "/api/v1/tournaments/{tournament_id}/payouts/{payout_id}", operators,
                void_payout);
}

}  // namespace baize::gateway
