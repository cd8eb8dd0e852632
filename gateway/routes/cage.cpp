#include "projections/cage/cage.h"

#include "engine/rules/cage/rules.h"
#include "engine/rules/rake/rules.h"
#include "gateway/routes/areas.h"
#include "projections/rake/takes.h"

namespace baize::gateway {

void add_cage_routes(Routes& table) {
  using namespace cage;
  table.query("/api/v1/cash/cage", overseers, show_cage).live("/ws/cash/cage");
  table.query("/api/v1/cash/cage/counter", readers, show_counter).live("/ws/cash/cage/counter");
  table.query("/api/v1/cash/cage/slips", readers, list_slips).live("/ws/cash/cage/slips");
  table.query("/api/v1/cash/cage/slips/{slip_id}", readers, show_slip);
  table.command("DELETE", "/api/v1/cash/cage/slips/{slip_id}", operators, void_slip);
  table.command("POST", "/api/v1/cash/cage/sales", operators, sell_chips);
  table.command("POST", "/api/v1/cash/cage/redemptions", operators, redeem_chips);
  table.command("POST", "/api/v1/cash/cage/fills", operators, fill_table);
  table.command("POST", "/api/v1/cash/cage/credits", operators, credit_table);
  table.command("POST", "/api/v1/cash/cage/counts", operators, count_cage);
  table.command("POST", "/api/v1/cash/cage/float", managers, move_float);
  table.command("POST", "/api/v1/cash/cage/jackpot-payouts", managers, pay_jackpot);

  table.command("POST", "/api/v1/cash/tables/{table_id}/hands", operators, rake::enter_hand);
  table.query("/api/v1/cash/tables/{table_id}/rake", readers, rake::list_takes)
      .live("/ws/cash/tables/{table_id}/rake");
  table.command("POST", "/api/v1/cash/rake/log", operators, rake::count_drop);
}

}  // namespace baize::gateway
