#include "replay/recovery/backup.h"

#include <fmt/core.h>

#include "replay/recovery/backup_set.h"
#include "replay/verify.h"

namespace baize {
namespace {

/// One set is one history, so that no backup ever pushes out the only copy of another.
void check_same_history(const BackupSet& set, const Log& log, const std::string& folder) {
  const auto numbers = set.numbers();
  if (numbers.empty()) return;
  const Head last = read_head(set.folder_of(numbers.back()) + "/head");
  if (last.position <= log.last() && log.head_at(last.position).root == last.root) return;
  throw StoreError(fmt::format(
      "{} holds backups of a history that these books do not have. Choose another folder", folder));
}

audit::Report fill_and_verify(const std::string& draft, const Log& copy,
                              const DataDirectory& directory, const Archive& archive,
                              const BackupPlan& plan, const Progress& progress) {
  make_folder(draft);
  // The root is the live log's, so the copy is checked against the original and not against itself.
  const Head head = archive.log.head_at(std::max(copy.last(), archive.position));
  write_head(draft + "/head", head);
  for (const std::string name : key_files) {
    if (const auto contents = read_file(directory / name))
      replace_file(fmt::format("{}/{}", draft, name), *contents);
  }
  copy_tree(directory / "format", draft + "/format");
  if (plan.add_companions) plan.add_companions(draft);

  std::ignore = Signer(draft + "/signing-key");
  const Keyring keys(draft + "/keys");
  return verify(copy, archive.catalogue, {.head = head, .secrets = &keys, .keys_are_newer = true},
                progress);
}

}  // namespace

audit::Report back_up(const DataDirectory& directory, const Archive& archive,
                      const BackupPlan& plan, const Progress& progress) {
  BackupSet set(plan.folder);
  check_same_history(set, archive.log, plan.folder);
  set.prune(SIZE_MAX);
  const std::int64_t bytes_before = bytes_in(set.log_folder());
  const std::int64_t number = set.add_log(archive.log);
  const std::int64_t new_bytes = bytes_in(set.log_folder()) - bytes_before;
  const std::string draft = set.folder_of(number) + ".spare";
  audit::Report report =
      fill_and_verify(draft, *set.open_log(number), directory, archive, plan, progress);
  if (!report.faults.empty()) {
    report.faults.front().message.insert(0, "the copy does not verify, and was not kept: ");
    set.prune(SIZE_MAX);
    return report;
  }

  sync_folder(draft);
  rename_tree(draft, set.folder_of(number));
  set.prune(plan.keep.value_or(SIZE_MAX));
  const auto destroyed = Keyring(set.folder_of(number) + "/keys").destroyed();
  for (const std::int64_t older : set.numbers())
    destroy_keys(set.folder_of(older) + "/keys", destroyed);
  report.backup = {plan.folder, number, new_bytes, std::ssize(set.numbers())};
  return report;
}

void destroy_keys(const std::string& file, const std::vector<AnyId>& people) {
  if (people.empty()) return;
  Keyring keys(file);
  for (const AnyId person : people) {
    if (keys.has_slot(person)) keys.destroy(person);
  }
}

}  // namespace baize
