#pragma once

// The few things done with plain files. Every failure throws StoreError and names the path.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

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
  void write_at(std::uint64_t offset, std::string_view bytes) const;
  void sync() const;
  /// False when another process holds it. It lasts as long as this object.
  [[nodiscard]] bool try_lock() const;

 private:
  [[noreturn]] void fail(std::string_view action) const;

  std::string path_;
  int descriptor_;
};

bool exists(const std::string& path);
bool is_folder(const std::string& path);
/// Nothing when there is no such file.
std::optional<std::string> read_file(const std::string& path);
/// After a crash the file is the old one or the new one, whole.
void replace_file(const std::string& path, std::string_view contents);
/// Makes the folder's own list of names durable.
void sync_folder(const std::string& path);
/// With any missing parents. The last is for its owner alone.
void make_folder(const std::string& path);
std::vector<std::string> list_folder(const std::string& path);
void remove_tree(const std::string& path);
/// Durably. `to` must not exist.
void copy_tree(const std::string& from, const std::string& to);
void rename_tree(const std::string& from, const std::string& to);
/// From the root, with no link, `.` or `..` in the part that exists.
std::string full_path(const std::string& path);

struct DiskSpace {
  std::int64_t size = 0;
  std::int64_t free = 0;
};
DiskSpace disk_space(const std::string& path);
/// Of every file under a folder, which may be changing.
std::int64_t bytes_in(const std::string& path);

}  // namespace baize
