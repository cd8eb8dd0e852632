#include "replay/recovery/backup_set.h"

#include <fcntl.h>
#include <rocksdb/utilities/backup_engine.h>

#include <algorithm>

#include "engine/database.h"
#include "engine/log/recovery.h"
#include "events/errors.h"
#include "events/text.h"

namespace baize {
namespace {

constexpr std::string_view marker = "/backups";
constexpr std::string_view format = "baize backups 1\n";

std::string must_be_a_set(std::string path) {
  if (!BackupSet::is_at(path))
    throw StoreError(path + " holds no Baize backups. Check that its disk is mounted");
  if (read_file(path + std::string(marker)) != format)
    throw StoreError(path + " holds backups in a format that this Baize does not read");
  return path;
}

}  // namespace

bool BackupSet::is_at(const std::string& path) { return exists(path + std::string(marker)); }

Outcome<void> BackupSet::prepare(const std::string& path, const std::string& data_directory) {
  const auto unfit = [&](const std::string& why) {
    return refuse(Refusal::invalid_request, {.cause = Cause::not_allowed}, why + ".");
  };
  try {
    if ((full_path(path) + "/").starts_with(full_path(data_directory) + "/")) {
      return unfit(path + " is in the data directory, and would be lost with it");
    }
    if (is_at(path) && read_file(path + std::string(marker)) == format) return {};
    make_folder(path);
    auto names = list_folder(path);
    std::erase(names, "lost+found");
    if (!names.empty())
      return unfit(path + " holds other files. Backups need a folder of their own");
    replace_file(path + std::string(marker), format);
    return {};
  } catch (const StoreError& error) {
    return unfit(error.what());
  }
}

// RocksDB reads a backup in place only by an absolute path.
BackupSet::BackupSet(const std::string& path)
    : path_(must_be_a_set(full_path(path))), folder_(path_, O_RDONLY | O_DIRECTORY) {
  if (!folder_.try_lock()) throw StoreError(path_ + " is in use by another baize");
}

BackupSet::~BackupSet() = default;

std::vector<std::int64_t> BackupSet::numbers() const {
  std::vector<std::int64_t> found;
  for (const auto& name : list_folder(path_)) {
    if (const auto number = parse_integer(name)) found.push_back(*number);
  }
  std::ranges::sort(found);
  return found;
}

std::string BackupSet::folder_of(std::int64_t number) const {
  return path_ + "/" + std::to_string(number);
}

std::unique_ptr<Log> BackupSet::open_log(std::int64_t number) {
  rocksdb::BackupEngineReadOnly* opened = nullptr;
  check(rocksdb::BackupEngineReadOnly::Open(rocksdb::BackupEngineOptions(log_folder()), disk_env(),
                                            &opened),
        log_folder());
  reader_.reset(opened);
  rocksdb::BackupInfo backup;
  check(reader_->GetBackupInfo(static_cast<rocksdb::BackupID>(number), &backup, true),
        log_folder());
  auto options = database_options();
  options.env = backup.env_for_open.get();
  auto database = open_to_read(options, backup.name_for_open);
  const Position last = last_position(*database);
  return std::make_unique<Log>(std::move(database), last);
}

std::unique_ptr<rocksdb::BackupEngine> BackupSet::open_to_write() const {
  rocksdb::BackupEngine* opened = nullptr;
  check(
      rocksdb::BackupEngine::Open(rocksdb::BackupEngineOptions(log_folder()), disk_env(), &opened),
      log_folder());
  return std::unique_ptr<rocksdb::BackupEngine>(opened);
}

std::int64_t BackupSet::add_log(const Log& log) {
  rocksdb::CreateBackupOptions options;
  // What is in a table file is copied once, and what is in the write-ahead log every time.
  options.flush_before_backup = true;
  rocksdb::BackupID number = 0;
  check(open_to_write()->CreateNewBackup(options, &log.database(), &number), log_folder());
  return number;
}

void BackupSet::prune(std::size_t keep) {
  auto kept = numbers();
  // A backup loses its name first, so that none is ever listed and not whole.
  for (; kept.size() > keep; kept.erase(kept.begin()))
    rename_tree(folder_of(kept.front()), folder_of(kept.front()) + ".spare");
  for (const auto& name : list_folder(path_)) {
    if (name.ends_with(".spare")) remove_tree(path_ + "/" + name);
  }

  const auto writer = open_to_write();
  std::vector<rocksdb::BackupInfo> backups;
  writer->GetBackupInfo(&backups);
  for (const auto& backup : backups) {
    if (std::ranges::count(kept, backup.backup_id) == 0)
      check(writer->DeleteBackup(backup.backup_id), log_folder());
  }
  check(writer->GarbageCollect(), log_folder());
}

}  // namespace baize
