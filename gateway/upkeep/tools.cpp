#include "gateway/upkeep/tools.h"

#include "engine/logging.h"
#include "replay/recovery/backup_set.h"

namespace baize::gateway {
namespace {

using audit::Tool;
using upkeep::Record;

std::optional<std::string> error_in(const audit::Report& report) {
  return report.faults.empty() ? std::nullopt : std::optional(report.faults.front().message);
}

Outcome<BackupPlan> plan_backup(Site& site, const std::optional<std::string>& to) {
  const upkeep::Settings& settings = site.upkeep.record().settings;
  if (!to && !settings.backup_folder) return refuse(Refusal::no_backup_place);
  // The set place is never made again: it may be a disk that is not mounted.
  if (to) {
    if (const auto ready = BackupSet::prepare(*to, site.engine.directory().path()); !ready)
      return refusal_of(ready);
  }
  BackupPlan plan{to ? *to : *settings.backup_folder};
  if (plan.folder == settings.backup_folder) plan.keep = settings.keep;
  site.trail.settle();
  plan.add_companions = [&site](const std::string& folder) {
    site.credentials.copy_to(folder);
    site.trail.copy_to(folder);
  };
  return plan;
}

}  // namespace

Outcome<audit::Run> start_tool(Site& site, const audit::StartRun& request, const Asker& asker) {
  Runs::Terms terms{asker.actor_id, asker.is_owner};
  if (request.tool == Tool::backup) {
    auto plan = plan_backup(site, request.to);
    if (!plan) return refusal_of(plan);
    terms.backup = std::move(*plan);
  }
  terms.on_end = [&site, request, asker, folder = terms.backup.folder,
                  today = site.engine.today()](const audit::Run& run) {
    note_run(site.trail, site.upkeep, request, *run.report, asker);
    if (request.tool != Tool::backup) return;
    const auto error = error_in(*run.report);
    if (error && !asker.place)
      logging::write(logging::Level::error, "the nightly backup failed", {{"error", *error}});
    site.upkeep.note(&Record::backup, run.report->events, error, [&](Record& record) {
      if (folder == record.settings.backup_folder) record.backed_up_on = today;
    });
  };
  return site.runs.start(request, terms);
}

void note_run(Trail& trail, Upkeep& upkeep, const audit::StartRun& request,
              const audit::Report& report, const Asker& asker) {
  trail::Entry entry{.kind = trail::Activity::tool,
                     .outcome = report.faults.empty() ? trail::Result::done : trail::Result::failed,
                     .action = std::string(name_of(request.tool)) +
                               (request.apply ? " --apply" : "") +
                               (request.compare_only ? " --dry-run" : ""),
                     .from = asker.place};
  if (!asker.actor_id.is_nobody()) entry.actor_id = asker.actor_id;
  trail.note(std::move(entry), Trail::Ring::staff);
  if (request.tool == Tool::verify) upkeep.note(&Record::verify, report.events, error_in(report));
}

void recover_companions(const std::string& source, const DataDirectory& directory,
                        upkeep::Recovery& made) {
  for (const std::string name : {"/credentials", "/trail"}) {
    if (exists(source + name)) copy_tree(source + name, directory.path() + name);
  }
  made.lost_credentials = !exists(directory / "credentials");
  try {
    // What was issued past the fork names people and things that these books never had.
    Credentials(directory).revoke_if([&](const std::string&, const staff::Credential& credential) {
      return credential.position > made.position;
    });
  } catch (const StoreError&) {
    remove_tree(directory / "credentials");
    made.lost_credentials = true;
  }
  Trail trail(directory);
  trail.forget_places_after(made.position);
  trail.note({.kind = trail::Activity::tool, .action = made.backup ? "restore" : "salvage"},
             Trail::Ring::staff);
}

}  // namespace baize::gateway
