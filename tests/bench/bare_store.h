#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>

namespace rocksdb {
class DB;
}

namespace baize::bench {

/// The baseline for rebuilds: FlatBuffers of about 150 bytes in a default RocksDB, one key each.
class BareStore {
 public:
  /// Writes the records and compacts them, which is the state that scans fastest.
  BareStore(const std::filesystem::path& folder, std::int64_t records);
  ~BareStore();

  /// Verifies every record and sums a field. Throws unless the sum is the one written.
  void scan() const;

  [[nodiscard]] std::size_t record_bytes() const { return record_bytes_; }

 private:
  std::unique_ptr<rocksdb::DB> db_;
  std::int64_t total_ = 0;
  std::size_t record_bytes_ = 0;
};

}  // namespace baize::bench
