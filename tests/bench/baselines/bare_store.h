#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <random>

#include "engine/log/merkle.h"
#include "tests/bench/measure.h"

namespace rocksdb {
class DB;
}

namespace baize::bench {

/// The floor under the log: FlatBuffers of about 150 bytes in a default RocksDB, one key each.
class BareStore {
 public:
  /// It is removed with this object.
  explicit BareStore(std::filesystem::path folder);
  ~BareStore();

  /// Hashes so many records into the Merkle tree, and writes them as one synced batch. Returns how
  /// long that took, without the making of the records.
  Seconds append(std::int64_t records);
  /// Appends until it has so many, and compacts them, which is the state that scans fastest.
  void grow_to(std::int64_t records);

  /// Verifies every record and sums a field. Throws unless the sum is the one written.
  void scan() const;
  /// The same, and hashes each. Throws unless the root is the one written.
  void scan_and_hash() const;

 private:
  template <class Visit>
  void each_record(Visit visit) const;

  std::filesystem::path folder_;
  std::unique_ptr<rocksdb::DB> db_;
  std::mt19937_64 random_;
  merkle::Frontier tree_;
  std::int64_t total_ = 0;
};

}  // namespace baize::bench
