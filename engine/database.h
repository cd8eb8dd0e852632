#pragma once

// What every RocksDB in the data directory has in common.

#include <rocksdb/db.h>
#include <rocksdb/version.h>

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace baize {

/// What DB::Open fills in.
#if ROCKSDB_MAJOR >= 11
using OpenedDatabase = std::unique_ptr<rocksdb::DB>;
#else
using OpenedDatabase = rocksdb::DB*;
#endif
inline std::unique_ptr<rocksdb::DB> owner_of(OpenedDatabase& database) {
  return std::unique_ptr<rocksdb::DB>(std::exchange(database, nullptr));
}

rocksdb::Options database_options();
rocksdb::WriteOptions synced();
/// On a full disk it does as the next.
std::unique_ptr<rocksdb::DB> open_database(const rocksdb::Options& options,
                                           const std::string& path);
/// It can be read, and every write to it throws DiskFull.
std::unique_ptr<rocksdb::DB> open_without_room(const rocksdb::Options& options,
                                               const std::string& path);

/// Writes nothing. No other process may have it open for writing.
std::unique_ptr<rocksdb::DB> open_to_read(const rocksdb::Options& options, const std::string& path);
/// The paths of a database's write-ahead files.
std::vector<std::string> journals_in(const std::string& path);
/// Makes a new database of what a small one holds now. From any thread.
void copy_database(rocksdb::DB& database, const std::string& to);

/// Throws Damage for corruption, DiskFull for want of room, and StoreError for anything else.
void check(const rocksdb::Status& status, std::string_view where);

/// The only safe way to an iterator.
std::unique_ptr<rocksdb::Iterator> walk_over(rocksdb::DB& database,
                                             rocksdb::ReadOptions options = {});

/// Whether the iterator is on a key with this prefix. A damaged file ends a scan as if it were
/// complete, and only the status tells, so every loop asks this instead of Valid().
bool is_within(const rocksdb::Iterator& iterator, std::string_view prefix, std::string_view where);

/// Big-endian, so that keys sort by it.
void append_number(std::string& key, std::uint64_t number);
/// The number in a key's last eight bytes.
std::uint64_t last_number(std::string_view key);

}  // namespace baize
