#include "engine/database.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <rocksdb/file_checksum.h>
#include <rocksdb/listener.h>
#include <rocksdb/table.h>

#include <array>
#include <cstdarg>
#include <cstdio>

#include "engine/files.h"
#include "engine/logging.h"
#include "events/errors.h"

namespace baize {
namespace {

/// Stands in for RocksDB's own LOG file, which aborts the process when the disk is full.
class Forwarder final : public rocksdb::Logger {
 public:
  Forwarder() : Logger(rocksdb::ERROR_LEVEL) {}

  void Logv(const char*, va_list) override {}
  void Logv(rocksdb::InfoLogLevel level, const char* format, va_list arguments) override {
    if (level != rocksdb::ERROR_LEVEL && level != rocksdb::FATAL_LEVEL) return;
    // It lists a folder before it makes it. Any that really cannot be read fails the opening.
    if (std::string_view(format).starts_with("Error when reading %s dir")) return;
    std::array<char, 512> line{};
    if (std::vsnprintf(line.data(), line.size(), format, arguments) < 0) return;
    logging::write(logging::Level::info, "RocksDB reports an error", {{"error", line.data()}});
  }
};

/// After a failed write RocksDB would resume by itself, from memory that may be ahead of the disk.
/// Opening it again is the one way back.
class NoResuming final : public rocksdb::EventListener {
 public:
  void OnErrorRecoveryBegin(rocksdb::BackgroundErrorReason, rocksdb::Status,
                            bool* resume) override {
    *resume = false;
  }
};

/// Each opening starts a write-ahead file, and RocksDB removes old ones only when it flushes. A
/// database that is only read would gather one for every command run.
void remove_empty_journals(const std::string& path) {
  for (const auto& journal : journals_in(path)) {
    if (bytes_in(journal) == 0) remove_tree(journal);
  }
}

/// RocksDB appends each change of its files to a manifest, and refuses one whose end a power cut
/// has torn. This has it write a new one each time, which is synced before it takes over.
template <class Options>
void never_append_to_manifest(Options& options) {
  options.max_manifest_file_size = options.manifest_preallocation_size = 0;
  // Newer versions raise the limit by themselves.
  if constexpr (requires { options.max_manifest_space_amp_pct; })
    options.max_manifest_space_amp_pct = 0;
}

}  // namespace

rocksdb::Options database_options() {
  rocksdb::Options options;
  options.env = disk_env();
  // The default mode drops everything after one damaged byte, and opens as if all were well.
  options.wal_recovery_mode = rocksdb::WALRecoveryMode::kTolerateCorruptedTailRecords;
  never_append_to_manifest(options);
  // Files written without this can never have their checksums verified.
  options.file_checksum_gen_factory = rocksdb::GetFileChecksumGenCrc32cFactory();
  // The newest that Debian 12 reads, so that books can move there from a newer system.
  rocksdb::BlockBasedTableOptions table;
  table.format_version = 5;
  options.table_factory.reset(rocksdb::NewBlockBasedTableFactory(table));
  options.compression = rocksdb::kLZ4Compression;
  options.write_buffer_size = 16 << 20;
  options.max_file_opening_threads = 1;
  options.info_log = std::make_shared<Forwarder>();
  options.stats_dump_period_sec = options.stats_persist_period_sec = 0;
  options.listeners.push_back(std::make_shared<NoResuming>());
  options.max_bgerror_resume_count = 0;
  options.db_host_id.clear();
  return options;
}

rocksdb::WriteOptions synced() {
  rocksdb::WriteOptions options;
  options.sync = true;
  return options;
}

std::unique_ptr<rocksdb::DB> open_database(const rocksdb::Options& options,
                                           const std::string& path) {
  remove_empty_journals(path);
  OpenedDatabase database = nullptr;
  const auto status = rocksdb::DB::Open(options, path, &database);
  if (status.IsNoSpace() && exists(path + "/CURRENT")) return open_without_room(options, path);
  check(status, path);
  return owner_of(database);
}

std::unique_ptr<rocksdb::DB> open_without_room(const rocksdb::Options& options,
                                               const std::string& path) {
  // An opening for writing makes durable whatever it finds. This one has to see to that first.
  for (const auto& journal : journals_in(path)) {
    const File file(journal, O_RDONLY);
    file.sync();
    file.drop_cache();
  }
  return open_to_read(options, path);
}

std::unique_ptr<rocksdb::DB> open_to_read(const rocksdb::Options& options,
                                          const std::string& path) {
  OpenedDatabase database = nullptr;
  check(rocksdb::DB::OpenForReadOnly(options, path, &database), path);
  return owner_of(database);
}

std::vector<std::string> journals_in(const std::string& path) {
  std::vector<std::string> journals;
  if (!is_folder(path)) return journals;
  for (const auto& name : list_folder(path)) {
    if (name.ends_with(".log")) journals.push_back(fmt::format("{}/{}", path, name));
  }
  return journals;
}

void copy_database(rocksdb::DB& database, const std::string& to) {
  auto options = database_options();
  options.create_if_missing = options.error_if_exists = true;
  const auto copy = open_database(options, to);
  rocksdb::WriteOptions until_flushed;
  until_flushed.disableWAL = true;
  const auto walk = walk_over(database);
  for (walk->SeekToFirst(); is_within(*walk, "", database.GetName()); walk->Next()) {
    check(copy->Put(until_flushed, walk->key(), walk->value()), to);
  }
  check(copy->Flush({}), to);
}

void check(const rocksdb::Status& status, std::string_view where) {
  if (status.ok()) return;
  if (status.IsCorruption() || status.IsPathNotFound()) {
    throw Damage(fmt::format("{} is damaged: {}", where, status.ToString()));
  }
  // Only a database that had no room to open refuses a write as not supported.
  if (status.IsNoSpace() || status.IsNotSupported())
    throw DiskFull(fmt::format("cannot write {}: its disk is full", where));
  throw StoreError(fmt::format("cannot use {}: {}", where, status.ToString()));
}

std::unique_ptr<rocksdb::Iterator> walk_over(rocksdb::DB& database, rocksdb::ReadOptions options) {
  // Otherwise RocksDB before 8.5.2 drops the error when it steps into a file whose first block is
  // damaged, and passes over the rest of that level (its pull request 11782). We delete no ranges.
  options.ignore_range_deletions = true;
  return std::unique_ptr<rocksdb::Iterator>(database.NewIterator(options));
}

bool is_within(const rocksdb::Iterator& iterator, std::string_view prefix, std::string_view where) {
  if (iterator.Valid()) return iterator.key().starts_with(prefix);
  check(iterator.status(), where);
  return false;
}

void append_number(std::string& key, std::uint64_t number) {
  number = __builtin_bswap64(number);
  key.append(reinterpret_cast<const char*>(&number), sizeof number);
}

std::uint64_t last_number(std::string_view key) {
  std::uint64_t number = 0;
  if (key.size() < sizeof number) throw Damage("a stored key is too short");
  key.copy(reinterpret_cast<char*>(&number), sizeof number, key.size() - sizeof number);
  return __builtin_bswap64(number);
}

}  // namespace baize
