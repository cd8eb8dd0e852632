#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "tests/sim/machine/chance.h"

namespace baize::sim {

/// Files and folders in memory, each as programs see it and as the platter has it. It promises no
/// more than Linux does: a sector is written whole, one folder's changes reach the platter in
/// order, and nothing reaches it for sure until it is synced. Paths start at the root.
class FileSystem {
 public:
  using Inode = std::size_t;
  static constexpr std::size_t sector_size = 512;

  FileSystem();

  [[nodiscard]] std::optional<Inode> find(std::string_view path) const;
  [[nodiscard]] bool is_folder(Inode inode) const { return nodes_.at(inode).is_folder; }
  [[nodiscard]] std::vector<std::string> names_in(Inode folder) const;
  /// The paths of all files at or below a path.
  [[nodiscard]] std::vector<std::string> files_under(const std::string& path) const;
  [[nodiscard]] const std::string& bytes(Inode file) const { return nodes_.at(file).bytes; }

  /// For each of these the folder that the path is in must exist.
  Inode create(std::string_view path, bool as_folder);
  void link(std::string_view path, Inode inode);
  void unlink(std::string_view path);
  void rename(std::string_view from, std::string_view to);

  void write(Inode file, std::size_t offset, std::string_view bytes);
  void resize(Inode file, std::size_t size);
  void sync(Inode inode);
  /// Some of a file's sectors are written. The rest can still be read, and never will be written.
  void botch_sync(Inode inode, Chance& chance);
  void drop_cache(Inode file);
  void flip_bit(Inode file, std::size_t bit);

  /// Of what was not synced, any part may be lost, in any order, or arrive as noise.
  void lose_power(Chance& chance);
  /// For when no file is open.
  void forget_unlinked();

 private:
  using Entries = std::map<std::string, Inode, std::less<>>;
  struct Node {
    bool is_folder = false;
    std::string bytes;
    std::string durable_bytes;
    std::set<std::size_t> dirty_sectors;
    /// The durable entries, then as they were after each change since.
    std::vector<Entries> versions{1};

    void write_out(std::size_t sector);
    void tear(Chance& chance);
  };

  /// Begins a change to the folder that a path is in.
  Entries& change_folder_of(std::string_view path);

  std::map<Inode, Node> nodes_;
  Inode last_inode_ = 0;
};

/// With no empty part, `.` or `..`.
std::string tidy_path(std::string_view path);
std::string folder_of(std::string_view path);

}  // namespace baize::sim
