#include <fmt/ranges.h>

#include <algorithm>

#include "engine/logging.h"
#include "replay/past.h"
#include "replay/recovery/backup.h"
#include "replay/recovery/backup_set.h"
#include "replay/recovery/recovery.h"
#include "replay/verify.h"

namespace baize {
namespace {

/// Whoever any later backup knows to be erased stays so.
void honour_erasures(const BackupSet& set, std::int64_t restored, const DataDirectory& directory) {
  for (const std::int64_t number : set.numbers()) {
    if (number <= restored) continue;
    const std::string theirs = set.folder_of(number) + "/keys";
    // A later backup's damage is often why an earlier one is being restored.
    try {
      destroy_keys(directory / "keys", Keyring(theirs, Keyring::Use::reading).destroyed());
    } catch (const Damage& damage) {
      logging::write(logging::Level::warning, "a later backup's erasures cannot be read",
                     {{"error", damage.what()}});
    }
  }
}

}  // namespace

Outcome<upkeep::Recovery> restore(const RecoveryPlan& plan, std::optional<std::int64_t> backup,
                                  std::optional<Position> until) {
  if (const auto vacant = check_vacant(plan.to); !vacant) return refusal_of(vacant);
  BackupSet set(plan.from);
  const auto numbers = set.numbers();
  if (numbers.empty()) throw StoreError(plan.from + " holds no backup that was finished");
  const std::int64_t number = backup.value_or(numbers.back());
  const std::string listed = fmt::format("The folder holds: {}", fmt::join(numbers, ", "));
  if (std::ranges::count(numbers, number) == 0)
    return refuse(Refusal::not_found, {}, fmt::format("There is no backup {}. {}", number, listed));

  const std::string source = set.folder_of(number);
  std::unique_ptr<Log> log;
  try {
    log = set.open_log(number);
    const Keyring keys(source + "/keys", Keyring::Use::reading);
    const auto report =
        verify(*log, catalogue(),
               {.head = read_head(source + "/head"), .secrets = &keys, .keys_are_newer = true},
               plan.progress);
    if (!report.faults.empty()) throw Damage(report.faults.front().message);
  } catch (const Damage& damage) {
    throw Damage(fmt::format("backup {} does not verify: {}. Try an earlier one with --backup. {}",
                             number, damage.what(), listed));
  }
  if (until > log->last())
    return refuse(Refusal::invalid_request, {},
                  fmt::format("Backup {} ends at position {}", number, log->last()));
  EventReader events(*log, catalogue());
  const Position last = commit_at_or_before(events, until.value_or(log->last()));
  if (last == 0)
    return refuse(Refusal::invalid_request, {}, "No commit ends at or before that position");

  upkeep::Recovery made{.backup = number};
  DataDirectory::create(plan.to, [&](const DataDirectory& directory) {
    carry_over(*log, last, source, directory);
    honour_erasures(set, number, directory);
    start_afresh(directory, source, plan, made);
  });
  return made;
}

}  // namespace baize
