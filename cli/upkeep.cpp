#include <fmt/core.h>

#include <array>

#include "cli/books.h"
#include "cli/commands.h"
#include "cli/terminal.h"
#include "schemas/upkeep_api.h"

namespace baize::cli {
namespace {

std::string_view in_words(upkeep::Warning warning) {
  using enum upkeep::Warning;
  switch (warning) {
    case no_backup_place:
      return "no place is set for backups. Set one with `baize upkeep --backup-to DIR`";
    case backup_failed:
      return "the last backup failed";
    case backup_overdue:
      return "the last good backup is over two days old";
    case verify_failed:
      return "the last verify found a fault";
    case checkpoints_not_sent:
      return "a closed day's checkpoint has not been sent";
    case disk_low:
      return "the disk has less than 1 GiB free";
    case disk_full:
      return "the disk is full, and nothing is recorded until it has room";
    case clock_held:
      return "the machine's clock has jumped. See `baize clock`";
    case not_syncing:
      return "nothing is reaching Core. See `baize sync`";
    case wallets_frozen:
      return "wallets are frozen until a manager has checked them";
  }
  return "";
}

std::string size_text(std::int64_t bytes) {
  constexpr std::array units{"KiB", "MiB", "GiB", "TiB"};
  auto size = static_cast<double>(bytes) / 1024;
  std::size_t unit = 0;
  for (; size >= 1024 && unit + 1 < units.size(); ++unit) size /= 1024;
  return fmt::format("{:.1f} {}", size, units.at(unit));
}

std::string in_words(const upkeep::Chore& chore) {
  const std::string done =
      chore.done_at ? fmt::format("{}, at position {}", to_text(*chore.done_at), chore.position)
                    : "never";
  return chore.error ? fmt::format("{}. The last try failed: {}", done, *chore.error) : done;
}

/// Empty text takes the place away.
std::optional<std::string> folder_of(const std::optional<std::string>& given) {
  return given && !given->empty() ? full_path(*given) : given;
}

}  // namespace

Exit set_upkeep(const Common& common, const UpkeepOptions& options) {
  const upkeep::ChangeUpkeep change{folder_of(options.backup_folder), options.keep,
                                    folder_of(options.checkpoint_folder),
                                    options.checkpoint_webhook};
  Books books(common.data);
  const auto settings = change == upkeep::ChangeUpkeep{}
                            ? books.ask<upkeep::Settings>(upkeep::ShowUpkeep{})
                            : books.ask<upkeep::Settings>(change);
  if (common.json) {
    say_json(json_of(settings));
    return Exit::fine;
  }
  say_table("", "ll",
            {{"Backups go to", settings.backup_folder.value_or("nowhere")},
             {"Backups kept", std::to_string(settings.keep)},
             {"Checkpoint folder", settings.checkpoint_folder.value_or("none")},
             {"Checkpoint webhook", settings.checkpoint_webhook.value_or("none")}});
  return Exit::fine;
}

Exit show_status(const Common& common) {
  const auto status = Books(common.data).ask<upkeep::Status>(upkeep::ShowStatus{});
  if (common.json) {
    say_json(json_of(status));
    return Exit::fine;
  }
  say_table(
      "", "ll",
      {{"Position", std::to_string(status.position)},
       {"Last closed day", status.last_closed_day ? to_text(*status.last_closed_day) : "none"},
       {"Commits", status.commits == 0
                       ? "none since the start"
                       : fmt::format("{} syncs, half within {} µs and 99% within {} µs",
                                     status.commits, *status.median_commit_microseconds,
                                     *status.slowest_percent_commit_microseconds)},
       {"Disk", fmt::format("{} free of {}. The log takes {}", size_text(status.disk_free_bytes),
                            size_text(status.disk_size_bytes), size_text(status.log_bytes))},
       {"Last backup", in_words(status.backup)},
       {"Last verify", in_words(status.verify)},
       {"Last checkpoint sent", in_words(status.checkpoints)},
       {"Outbox", fmt::format("{} pending, {} failed or in doubt", status.outbox_pending,
                              status.outbox_troubled)}});
  for (const auto warning : status.warnings) say(fmt::format("warning: {}", in_words(warning)));
  return Exit::fine;
}

}  // namespace baize::cli
