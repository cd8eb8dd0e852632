// The tools, and looking after the installation.

#include "engine/rules/audit/rules.h"
#include "engine/rules/guards.h"
#include "events/text.h"
#include "gateway/importers/statement.h"
#include "gateway/links/lamplighter.h"
#include "gateway/routes/areas.h"
#include "gateway/trail/place.h"
#include "gateway/upkeep/status.h"
#include "gateway/upkeep/tools.h"
#include "projections/alerts/alerts.h"
#include "projections/organisation/organisation.h"
#include "replay/recovery/backup_set.h"

namespace baize::gateway {
namespace {

using audit::Tool;
using upkeep::Settings;

void start_run(const CallPtr& call, const audit::StartRun& request) {
  const Caller& caller = call->caller;
  const bool changes_something = request.apply || request.tool == Tool::backup ||
                                 (request.tool == Tool::rebuild && !request.compare_only);
  if (changes_something && !maintainers.allows(*caller.role))
    return call->answer(refuse(Refusal::forbidden));
  // A backup holds every key, so only someone at the machine says where one goes.
  if (request.to && !call->request.is_console)
    return call->answer(refuse(Refusal::forbidden, {.field = "to"}));
  call->answer(start_tool(call->site, request,
                          {caller.actor_id, caller.role == Role::owner, place_of(call->request)}));
}

void show_run(const CallPtr& call, const audit::ShowRun& request) {
  call->answer(call->site.runs.show(request.run));
}
void list_runs(const CallPtr& call, const audit::ListRuns&) {
  call->answer<audit::RunList>(call->site.runs.list());
}

Outcome<audit::StatementMatch> study_statement(const Study& books,
                                               const audit::MatchStatement& options,
                                               std::string_view file) {
  const Currency currency = organisation::currency_of(*books.rows());
  return card_processor::read_statement(file, currency, options.dates)
      .and_then([&](const auto& lines) { return match_statement(books, options, lines); });
}

Refusing unfit(std::string field, const std::string& wanted) {
  std::string message = field + " must be " + wanted + ".";
  return refuse(Refusal::invalid_request, {.field = std::move(field), .cause = Cause::not_allowed},
                std::move(message));
}

Outcome<void> check_places(const upkeep::ChangeUpkeep& request, const DataDirectory& directory) {
  const auto is_given = [](const std::optional<std::string>& place) {
    return place && !place->empty();
  };
  if (const auto& url = request.checkpoint_webhook; is_given(url)) {
    const bool is_url = (url->starts_with("https://") || url->starts_with("http://")) &&
                        !has_control_characters(*url) && url->find(' ') == std::string::npos;
    if (!is_url) return unfit("checkpoint_webhook", "an http or https address");
  }
  if (const auto& folder = request.checkpoint_folder; is_given(folder)) {
    if (!folder->starts_with('/') || !is_folder(*folder))
      return unfit("checkpoint_folder", "the full path of a folder that exists");
  }
  if (!is_given(request.backup_folder)) return {};
  if (!request.backup_folder->starts_with('/')) return unfit("backup_folder", "a full path");
  auto ready = BackupSet::prepare(*request.backup_folder, directory.path());
  if (!ready) ready.error().details.field = "backup_folder";
  return ready;
}

void change_upkeep(const CallPtr& call, const upkeep::ChangeUpkeep& request) {
  call->answer(check_places(request, call->site.engine.directory()).map([&] {
    Settings settings = call->site.upkeep.record().settings;
    change_or_clear(settings.backup_folder, request.backup_folder);
    change_or_clear(settings.checkpoint_folder, request.checkpoint_folder);
    change_or_clear(settings.checkpoint_webhook, request.checkpoint_webhook);
    change(settings.keep, request.keep);
    call->site.upkeep.set(settings);
    return settings;
  }));
}

void show_upkeep(const CallPtr& call, const upkeep::ShowUpkeep&) {
  call->answer<Settings>(call->site.upkeep.record().settings);
}
void show_status(const CallPtr& call, const upkeep::ShowStatus&) {
  call->answer<upkeep::Status>(status_of(call->site));
}
void list_warnings(const CallPtr& call, const upkeep::ListWarnings&) {
  call->answer<upkeep::Warnings>(upkeep::Warnings{warnings_of(call->site)});
}

void list_alerts(const CallPtr& call, const alerts::ListAlerts& query) {
  const bool oversees = overseers.allows(*call->caller.role);
  const Lamplighter* lamps = call->site.lamplighter;
  const bool is_dark = lamps && lamps->is_out_of_reach(call->venue_id);
  const auto read = [=](const Reading& at) {
    return alerts::list_alerts(at, query).map([&](alerts::Alerts found) {
      if (!oversees) found.variances.clear();
      found.lights_out_of_reach = is_dark;
      return Value::of(std::move(found));
    });
  };
  call->site.engine.read(call->venue_id, read,
                         [call](const Answer& found) { call->answer(found); });
}

void show_metrics(const CallPtr& call, const upkeep::ShowMetrics&) {
  call->answer(Response{.body = metrics_of(call->site),
                        .content_type = "text/plain; version=0.0.4; charset=utf-8",
                        .position = call->site.engine.durable()});
}

}  // namespace

void add_upkeep_routes(Routes& table) {
  table.service<audit::Run>("POST", "/api/v1/runs", overseers, start_run).for_all_venues();
  table.service<audit::RunList>("GET", "/api/v1/runs", overseers, list_runs).for_all_venues();
  table.service<audit::Run>("GET", "/api/v1/runs/{run}", overseers, show_run).for_all_venues();
  table.study("/api/v1/statements/match", overseers, study_statement)
      .noted_as(trail::Activity::tool);
  table.command("POST", "/api/v1/notices/close", managers, audit::close_notice).for_all_venues();

  table.service<Settings>("GET", "/api/v1/upkeep", owners, show_upkeep);
  table.service<Settings>("PUT", "/api/v1/upkeep", owners, change_upkeep)
      .noted_as(trail::Activity::upkeep);
  table.service<upkeep::Status>("GET", "/api/v1/status", overseers, show_status);
  table.service<upkeep::Warnings>("GET", "/api/v1/warnings", readers, list_warnings);
  table.service<alerts::Alerts>("GET", "/api/v1/alerts", readers, list_alerts);
  table.service<Nothing>("GET", metrics_path, inspectors | Access{Role::metrics}, show_metrics);
}

}  // namespace baize::gateway
