#include "projections/organisation/organisation.h"

#include "engine/rules/organisation/rules.h"
#include "engine/rules/timekeeping/rules.h"
#include "gateway/routes/areas.h"
#include "gateway/site.h"

namespace baize::gateway {
namespace {

void show_clock(const CallPtr& call, const timekeeping::ShowClock&) {
  const Engine& engine = call->site.engine;
  call->answer<timekeeping::ClockView>(
      timekeeping::ClockView{engine.now(), engine.disputed_time()});
}

}  // namespace

void add_organisation_routes(Routes& table) {
  table.query("/api/v1/organisation", readers, organisation::show);
  table.command("POST", "/api/v1/venues", owners, organisation::open_venue);
  table.command("PUT", "/api/v1/venue", managers, organisation::change_venue);
  table.command("PUT", "/api/v1/venue/code", owners, organisation::recode_venue);
  table.service<timekeeping::ClockView>("GET", "/api/v1/clock", readers, show_clock);
  table.command("PUT", "/api/v1/clock", managers, timekeeping::set_clock).for_all_venues();
}

}  // namespace baize::gateway
