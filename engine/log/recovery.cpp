#include "engine/log/recovery.h"

#include <fmt/core.h>
#include <rocksdb/table.h>

#include "engine/log/head.h"
#include "engine/log/layout.h"
#include "engine/logging.h"
#include "engine/machine/time.h"
#include "events/errors.h"

namespace baize {
namespace {

using rocksdb::WALRecoveryMode;

/// How far the log would reach if opened this way. Nothing is written.
Position reach(rocksdb::Options options, WALRecoveryMode mode, const std::string& path) {
  options.wal_recovery_mode = mode;
  return last_position(*open_to_read(options, path));
}

std::string set_aside(const DataDirectory& directory) {
  std::string folder = directory / fmt::format("set-aside/{}", real_time().micros);
  make_folder(folder);
  for (const auto& name : list_folder(directory / "log")) {
    if (!name.ends_with(".log")) continue;
    replace_file(fmt::format("{}/{}", folder, name), *read_file(directory / ("log/" + name)));
  }
  return folder;
}

/// A write-ahead file whose first record is damaged fails any backup. RocksDB removes it only at
/// an opening that follows a flush, and a flush needs a write. No event has position 0.
std::unique_ptr<rocksdb::DB> open_retiring_old_journals(const rocksdb::Options& options,
                                                        const std::string& path) {
  try {
    auto database = open_database(options, path);
    if (journals_in(path).size() <= 1) return database;
    check(database->Delete(synced(), layout::pack_key(0)), path);
    check(database->Flush({}), path);
  } catch (const DiskFull&) {
    return open_without_room(options, path);
  }
  return open_database(options, path);
}

}  // namespace

std::unique_ptr<rocksdb::DB> open_log_database(const DataDirectory& directory, rocksdb::Env* env) {
  const std::string path = directory / "log";
  if (!exists(path + "/CURRENT")) throw Damage(path + "/CURRENT is missing");
  auto options = database_options();
  // Keys are written in order, so old files are moved down the tree and never merged.
  options.level_compaction_dynamic_level_bytes = true;
  // Events are mostly read in runs, and a short one compresses well only beside its like.
  options.table_factory->GetOptions<rocksdb::BlockBasedTableOptions>()->block_size = 32 << 10;
  if (env) options.env = env;
  try {
    return open_retiring_old_journals(options, path);
  } catch (const Damage& damage) {
    const Position whole = reach(options, WALRecoveryMode::kPointInTimeRecovery, path);
    const bool only_the_last =
        reach(options, WALRecoveryMode::kSkipAnyCorruptedRecords, path) == whole;
    if (!only_the_last || whole < read_head(directory / "head").position) {
      throw Damage(damage.what(), whole + 1);
    }
    options.wal_recovery_mode = WALRecoveryMode::kPointInTimeRecovery;
    try {
      logging::write(
          logging::Level::warning,
          "the log's last write was damaged, as a power cut can leave it, and was set aside",
          {{"position", whole}, {"copy", set_aside(directory)}});
    } catch (const DiskFull&) {
      return open_without_room(options, path);
    }
    return open_retiring_old_journals(options, path);
  }
}

Position last_position(rocksdb::DB& database) {
  const auto packs = walk_over(database);
  packs->SeekForPrev(layout::pack_key(INT64_MAX));
  layout::skip_hashes(*packs, true);
  if (!is_within(*packs, layout::pack_prefix, database.GetName())) return 0;
  return static_cast<Position>(last_number(packs->key().ToStringView()));
}

}  // namespace baize
