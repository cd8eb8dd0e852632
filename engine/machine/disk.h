#pragma once

// All that the books ask of a disk. Every failure throws StoreError, or DiskFull, and names the
// path. Nothing here is durable until its file or its folder has been synced.

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace rocksdb {
class Env;
}

namespace baize {

class File {
 public:
  /// Takes open(2)'s flags. A file that it creates is for its owner alone.
  File(std::string path, int flags);
  File(const File&) = delete;
  File& operator=(const File&) = delete;
  ~File();

  [[nodiscard]] int descriptor() const { return descriptor_; }
  [[nodiscard]] std::string read_all() const;
  /// Fills `bytes`. Throws Damage when the file ends first.
  void read_at(std::uint64_t offset, std::span<char> bytes) const;
  void write_at(std::uint64_t offset, std::string_view bytes) const;
  void sync() const;
  /// After a failed sync, Linux goes on serving bytes that it will never write. This drops what it
  /// remembers of a synced file, so that the next read is of the disk itself.
  void drop_cache() const;
  /// False when another process holds it. It lasts as long as this object.
  [[nodiscard]] bool try_lock() const;

 private:
  std::string path_;
  int descriptor_;
};

bool exists(const std::string& path);
bool is_folder(const std::string& path);
std::vector<std::string> list_folder(const std::string& path);
/// With any missing parents. The last is for its owner alone. False when it was there already.
bool create_folder(const std::string& path);
void remove_tree(const std::string& path);
void rename_entry(const std::string& from, const std::string& to);
/// From the root, with no link, `.` or `..` in the part that exists.
std::string full_path(const std::string& path);

struct DiskSpace {
  std::int64_t size = 0;
  std::int64_t free = 0;
};
DiskSpace disk_space(const std::string& path);
/// Of a file, or of every file under a folder, which may be changing.
std::int64_t bytes_in(const std::string& path);

/// The same disk, for RocksDB.
rocksdb::Env* disk_env();

}  // namespace baize
