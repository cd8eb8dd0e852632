#include "replay/recovery/recovery.h"

#include <fmt/core.h>

#include "cli/reports.h"
#include "cli/terminal.h"
#include "gateway/upkeep/tools.h"

namespace baize::cli {
namespace {

void say_losses(const upkeep::Recovery& made) {
  if (made.damage) say("fault: " + *made.damage);
  for (const auto& [first, last, is_readable] : made.losses) {
    say(fmt::format("lost: positions {} to {}, which {}", first, last,
                    is_readable ? "can be read, and cannot be shown to follow" : "cannot be read"));
  }
  for (const audit::Event& event : made.stranded)
    say(fmt::format("{:>8}  {}  {}", event.position, to_text(event.at), event.text));
  if (made.lost_keys > 0)
    say(fmt::format("lost: {} personal keys, so those names read as erased", made.lost_keys));
  if (made.lost_signing_key) say("lost: the signing key, so auditors need the new verifier key");
  if (made.lost_credentials) say("lost: passwords, PINs and tokens, so everyone needs new ones");
}

template <class Recover>
upkeep::Recovery recover(const Common& common, const std::string& from, const std::string& to,
                         Recover make) {
  ProgressMeter meter("Checking and replaying");
  const auto made =
      make(RecoveryPlan{from, to, [&](Position done, Position total) { meter.show(done, total); },
                        gateway::recover_companions});
  meter.clear();
  if (!made) Books::fail(made.error());
  if (common.json) {
    say_json(json_of(*made));
  } else {
    say_losses(*made);
    say(fmt::format(
        "Made {} from {} events, the last recorded at {}. Its receipts are in series {}.", to,
        made->position, to_text(made->recorded_at), made->series));
  }
  remark(
      "Nothing that happened after that is in these books. Set the place for backups again with "
      "`baize upkeep`.");
  return *made;
}

}  // namespace

Exit backup(const Common& common, const RecoveryOptions& options) {
  audit::StartRun request{audit::Tool::backup};
  if (options.to) request.to = full_path(*options.to);
  Books books(common.data);
  const audit::Report report = run_through(books, request, "Backing up");
  const audit::Backup made = report.backup.value_or(audit::Backup{});
  return conclude(
      common, report,
      fmt::format("Backup {} in {} holds {} events, and verifies. It added {} bytes of log, "
                  "and the folder keeps {}.",
                  made.number, made.folder, report.events, made.new_bytes, made.kept));
}

Exit restore(const Common& common, const RecoveryOptions& options) {
  become_owner_of(common.data);
  recover(common, options.from, common.data, [&](const RecoveryPlan& plan) {
    return baize::restore(plan, options.backup, options.until);
  });
  return Exit::fine;
}

Exit salvage(const Common& common, const RecoveryOptions& options) {
  become_owner_of(common.data);
  const auto made = recover(common, common.data, *options.to, baize::salvage);
  return made.damage || made.lost_keys > 0 || made.lost_signing_key ? Exit::fault : Exit::fine;
}

}  // namespace baize::cli
