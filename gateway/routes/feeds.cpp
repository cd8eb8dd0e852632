#include "projections/feed/feeds.h"

#include "engine/rules/feed/rules.h"
#include "engine/rules/rakeback/rules.h"
#include "gateway/importers/platform/events.h"
#include "gateway/importers/pokerstars/histories.h"
#include "gateway/routes/areas.h"
#include "gateway/site.h"
#include "projections/rakeback/rakeback.h"
#include "replay/particulars.h"

namespace baize::gateway {
namespace {

using namespace feed;

void list_readings(const CallPtr& call, const ListReadings&) {
  BrokerReadings list;
  for (const auto& [id, reading] : call->site.readings) list.readings.push_back(reading);
  call->answer<BrokerReadings>(std::move(list));
}

}  // namespace

void add_feed_routes(Routes& table) {
  const std::size_t first = table.all().size();
  table.query("/api/v1/feeds", readers, list_feeds).live("/ws/feeds");
  table.command("POST", "/api/v1/feeds", managers, add_feed);
  table.service<BrokerReadings>("GET", "/api/v1/feed-readings", readers, list_readings);
  table.query("/api/v1/feeds/{feed_id}", readers, show_feed);
  table.command("PUT", "/api/v1/feeds/{feed_id}", managers, change_feed);

  table.upload("/api/v1/feeds/{feed_id}/events/{name}", managers | Access{Role::feed}, read_event,
               take_reports);
  table.upload("/api/v1/feeds/{feed_id}/imports", managers, read_event_lines, take_reports);
  table.upload("/api/v1/imports/hands", operators, read_histories, take_histories);

  table.query("/api/v1/feeds/{feed_id}/report", readers, show_report);
  table.query("/api/v1/feeds/{feed_id}/tables", readers, list_tables);
  table.query("/api/v1/feeds/{feed_id}/rake", readers, report_rake).report();
  table.query("/api/v1/feeds/{feed_id}/findings", readers, list_findings);
  table.command("POST", "/api/v1/feeds/{feed_id}/findings/{finding_id}/decision", operators,
                decide_finding);

  table.query("/api/v1/feeds/{feed_id}/hands/{number}", readers, show_hand);
  table
      .study("/api/v1/feeds/{feed_id}/hands/{number}/particulars", {Role::auditor},
             show_particulars)
      .noted_as(trail::Activity::export_);

  table.query("/api/v1/feeds/{feed_id}/players", readers, list_outsiders);
  table.command("PUT", "/api/v1/feeds/{feed_id}/players/{player_id}/link", managers, link_outsider);
  table.command("POST", "/api/v1/feeds/{feed_id}/players/{player_id}/erase", managers,
                erase_outsider);

  table.query("/api/v1/rakeback", readers, rakeback::list_periods);
  table.command("POST", "/api/v1/rakeback", managers, rakeback::pay_rakeback);
  table.query("/api/v1/rakeback/{period_id}", readers, rakeback::report_period).report();
  table.keep_for_all_venues(first);
}

}  // namespace baize::gateway
