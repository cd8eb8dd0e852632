#pragma once

#include <memory>
#include <string>
#include <vector>

#include "engine/files.h"
#include "engine/log/log.h"
#include "events/outcome.h"

namespace rocksdb {
class BackupEngine;
class BackupEngineReadOnly;
}  // namespace rocksdb

namespace baize {

/// A folder of backups of one log, locked for as long as this object lasts. `log/` is RocksDB's own
/// backup folder, whose backups share the files that have not changed. Each backup's other files
/// are in a folder that bears its number, which gets that name only once it has been verified.
class BackupSet {
 public:
  /// Makes a new or empty folder into one, and leaves one as it is. Refuses any other.
  static Outcome<void> prepare(const std::string& path, const std::string& data_directory);
  static bool is_at(const std::string& path);

  /// Throws StoreError when there is none, or another process has it.
  explicit BackupSet(const std::string& path);
  ~BackupSet();

  /// The verified ones, oldest first.
  [[nodiscard]] std::vector<std::int64_t> numbers() const;
  [[nodiscard]] std::string folder_of(std::int64_t number) const;
  [[nodiscard]] std::string log_folder() const { return path_ + "/log"; }

  /// It is read where it lies, and must not outlast the set.
  std::unique_ptr<Log> open_log(std::int64_t number);

  /// Copies a log that is in use, and returns the new backup's number.
  std::int64_t add_log(const Log& log);
  /// Removes all but the latest verified ones, and whatever a backup that was cut short left.
  void prune(std::size_t keep);

 private:
  [[nodiscard]] std::unique_ptr<rocksdb::BackupEngine> open_to_write() const;

  std::string path_;
  File folder_;
  std::unique_ptr<rocksdb::BackupEngineReadOnly> reader_;
};

}  // namespace baize
