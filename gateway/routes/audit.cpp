// Reading the books themselves.

#include "gateway/routes/areas.h"
#include "gateway/site.h"
#include "projections/closes/closes.h"
#include "replay/balances.h"
#include "replay/exports/exports.h"
#include "replay/nights/nights.h"
#include "replay/past.h"
#include "replay/proofs.h"
#include "replay/search.h"

namespace baize::gateway {
namespace {

void serve_events(const CallPtr& call, const audit::ListEvents& query) {
  auto filter = EventFilter::of(query, call->caller.venue_ids, call->site.engine.catalogue());
  if (!filter) return call->answer(refusal_of(filter));
  list_events(call->site.engine, std::move(*filter), [call](const Answer& answer) {
    if (answer.replies && overseers.allows(*call->caller.role)) {
      for (audit::Event& event : answer.replies->front().as<audit::EventPage>().events) {
        if (event.actor_id) event.from = call->site.trail.place_at(*event.actor_id, event.position);
      }
    }
    call->answer(answer);
  });
}

void serve_trail(const CallPtr& call, const trail::ListEntries& query) {
  call->site.trail.settle();
  const auto read = [&log = call->site.trail, query](const Archive& archive) {
    trail::EntryPage page = log.list(query);
    const auto rows = archive.pasts->at(archive.position);
    for (trail::Entry& entry : page.entries) {
      if (entry.actor_id)
        entry.actor =
            archive.catalogue.label(*rows, archive.secrets, "Actor", id_cast(*entry.actor_id));
      if (entry.subject_id)
        entry.subject = archive.catalogue.label(*rows, archive.secrets, "Any", *entry.subject_id);
    }
    return Answer{as_replies(Value::of(std::move(page))), archive.position};
  };
  consult_archive(call->site.engine, read, [call](const Answer& answer) { call->answer(answer); });
}

/// With no server running, nothing else would close yesterday.
void serve_night(const CallPtr& call, const exports::ExportNight& query) {
  call->site.engine.close_day();
  const auto read = [query](const Archive& archive) {
    return Answer{
        as_replies(exports::export_night({archive}, query).map(Value::of<exports::Chunk>)),
        archive.position};
  };
  consult_archive(call->site.engine, read, [call](const Answer& answer) { call->answer(answer); });
}

void add_exports(Routes& table) {
  using namespace exports;
  for (Route* route :
       {&table.study("/api/v1/exports/journal", inspectors, export_journal),
        &table.study("/api/v1/exports/events", inspectors, export_events),
        &table.study("/api/v1/exports/tables/{name}", inspectors, export_table),
        &table.service<Chunk>("GET", "/api/v1/exports/nights/{day}", inspectors, serve_night),
        &table.study("/api/v1/exports/players/{player_id}", overseers, export_player),
        &table.study("/api/v1/checkpoint", overseers, sign_checkpoint)}) {
    route->for_all_venues().noted_as(trail::Activity::export_);
  }
  table.study("/api/v1/exports/tables", inspectors, list_tables).for_all_venues();
}

}  // namespace

void add_audit_routes(Routes& table) {
  table.query("/api/v1/journal/balances", overseers, list_balances);
  table.service<audit::EventPage>("GET", "/api/v1/events", readers, serve_events);
  table.service<trail::EntryPage>("GET", "/api/v1/audit-log", overseers, serve_trail)
      .for_all_venues();
  table.study("/api/v1/nights/{day}", overseers, nights::show_night);
  table.study("/api/v1/comparison", overseers, nights::compare_moments).for_all_venues();
  table.study("/api/v1/reports/marks", overseers, nights::report_marks).report();
  table.query("/api/v1/closes", overseers, closes::list_closes).for_all_venues();
  table.study("/api/v1/closes/{day}", overseers, nights::show_close).for_all_venues();
  table.study("/api/v1/invoices/{invoice_id}/proof", readers, prove_receipt)
      .shareable("invoice_id");
  add_exports(table);
}

}  // namespace baize::gateway
