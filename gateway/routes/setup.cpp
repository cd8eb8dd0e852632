#include "engine/rules/setup/rules.h"
#include "gateway/routes/areas.h"
#include "gateway/routes/pins.h"
#include "projections/setup/place.h"

namespace baize::gateway {
namespace {

/// Until there are books, a Porch answers these routes.
template <class Input>
void refuse_wizard(const CallPtr& call, const Input&) {
  call->answer(refuse(Refusal::already_set_up));
}

}  // namespace

void add_setup_routes(Routes& table) {
  table.service<setup::Progress>("POST", "/api/auth/setup", Access::open(),
                                 refuse_wizard<setup::AnswerWizard>);
  table.service<Nothing>("POST", "/api/auth/setup/finish", Access::open(),
                         refuse_wizard<setup::FinishWizard>);
  table.query("/api/v1/venue/kinds", readers, setup::show_kinds);
  table.command("PUT", "/api/v1/venue/kinds", managers, setup::choose_kinds);
  add_pin_routes(table);
  add_terminal_routes(table);
}

}  // namespace baize::gateway
