#include "gateway/routes/areas.h"
#include "gateway/site.h"
#include "replay/balances.h"
#include "replay/search.h"

namespace baize::gateway {
namespace {

void serve_events(const CallPtr& call, const audit::ListEvents& query) {
  auto filter = EventFilter::of(query, call->caller.venue_ids, call->site.engine.catalogue());
  if (!filter) return call->answer(refusal_of(filter));
  list_events(call->site.engine, std::move(*filter),
              [call](const Answer& answer) { call->answer(answer); });
}

void start_run(const CallPtr& call, const audit::StartRun& request) {
  const bool changes_rows = request.tool == audit::Tool::rebuild || request.apply;
  if (changes_rows && !maintainers.allows(*call->caller.role))
    return call->answer(refuse(Refusal::forbidden));
  call->answer(call->site.runs.start(request));
}

void show_run(const CallPtr& call, const audit::ShowRun& request) {
  call->answer(call->site.runs.show(request.run));
}

}  // namespace

void add_audit_routes(Routes& table) {
  table.query("/api/v1/journal/balances", overseers, list_balances);
  table.service<audit::EventPage>("GET", "/api/v1/events", readers, serve_events);
  table.service<audit::Run>("POST", "/api/v1/runs", inspectors, start_run);
  table.service<audit::Run>("GET", "/api/v1/runs/{run}", inspectors, show_run);
}

}  // namespace baize::gateway
