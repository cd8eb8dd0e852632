#pragma once

#include <memory>
#include <mutex>
#include <string>

namespace rocksdb {
class DB;
class WriteBatch;
}  // namespace rocksdb

namespace baize {

/// A small RocksDB beside the log. It opens itself again after a failed write, and notices when
/// the disk has lost something that it was known to hold. Any thread may read, and one may write.
class SideDatabase {
 public:
  enum class Care : std::uint8_t {
    /// A crash may lose it.
    none,
    /// A crash cannot lose it.
    synced,
    /// And if damage loses it, the next opening throws Damage. At a clean close, that holds for
    /// all.
    marked,
  };

  /// Creates it if there is no such folder. Throws Damage when it is not whole.
  explicit SideDatabase(std::string path);
  ~SideDatabase();

  [[nodiscard]] const std::string& path() const { return path_; }
  [[nodiscard]] std::shared_ptr<rocksdb::DB> read() const;
  /// After a throw it may or may not have been written.
  void write(rocksdb::WriteBatch& batch, Care care);

 private:
  void mark(const rocksdb::DB& database) const;

  std::string path_;
  mutable std::mutex mutex_;
  /// Null after a failure, until it is next wanted.
  mutable std::shared_ptr<rocksdb::DB> database_;
  bool was_written_ = false;
};

}  // namespace baize
