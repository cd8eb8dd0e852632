#include "gateway/routes/areas.h"

#include "engine/rules/undo.h"
#include "gateway/site.h"
#include "schemas/gateway_api.h"

namespace baize::gateway {
namespace {

void check_health(const CallPtr& call, const CheckHealth&) {
  if (call->site.engine.failure()) return call->answer(refuse(Refusal::overloaded));
  call->answer<Health>(Health{"ok", BAIZE_VERSION});
}

}  // namespace

const Routes& routes() {
  static const Routes product = [] {
    Routes table;
    table.service<Health>("GET", "/api/health", Access::open(), check_health);
    table.add(Route::Kind::batch, "POST", "/api/v1/batch", operators, RunBatch::schema,
              BatchResults::schema);
    table.command("POST", "/api/v1/actions/{action}/undo", operators, undo);
    add_home_routes(table);
    add_cash_routes(table);
    add_cage_routes(table);
    add_lobby_routes(table);
    add_outbox_routes(table);
    add_hall_routes(table);
    add_till_routes(table);
    add_counter_routes(table);
    add_booking_routes(table);
    add_rental_routes(table);
    add_moving_in_routes(table);
    add_setup_routes(table);
    add_printing_routes(table);
    add_lights_routes(table);
    add_tournament_routes(table);
    add_feed_routes(table);
    add_approval_routes(table);
    add_report_routes(table);
    add_player_routes(table);
    add_organisation_routes(table);
    add_chain_routes(table);
    add_sign_in_routes(table);
    add_staff_routes(table);
    add_audit_routes(table);
    add_upkeep_routes(table);
    return table;
  }();
  return product;
}

}  // namespace baize::gateway
