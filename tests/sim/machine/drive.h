#pragma once

#include <functional>
#include <mutex>
#include <optional>
#include <set>
#include <string>

#include "tests/sim/machine/file_system.h"

namespace baize::sim {

/// What goes wrong at one change to the disk.
enum class Mishap : std::uint8_t { power_cut, kill, io_error, disk_fills, none };

/// The file system as a program reaches it: a call at a time, each of which may go wrong. Calls
/// give 0 or an errno.
class Drive {
 public:
  using Inode = FileSystem::Inode;
  struct Handle {
    std::string path;
    Inode inode = 0;
  };

  /// Only this folder's volume can fill.
  static constexpr std::string_view volume = "/books";
  static constexpr std::int64_t size = std::int64_t{1} << 40;

  explicit Drive(Chance chance) : chance_(chance) {}

  /// Asked before each change.
  std::function<Mishap(const std::string& path)> fate;

  int open(const std::string& path, int flags, Handle& handle);
  int make_folder(const std::string& path);
  int write(const Handle& file, std::size_t offset, std::string_view bytes);
  int resize(const Handle& file, std::size_t new_size);
  int sync(const Handle& handle);
  int link(const std::string& from, const std::string& to);
  int rename(const std::string& from, const std::string& to);
  int remove(const std::string& path);

  /// Runs `work` on the files, with no chance of a mishap.
  template <class Work>
  auto with_files(Work work) {
    const auto turn = take_turn();
    return work(files_);
  }

  [[nodiscard]] std::int64_t free_bytes(std::string_view path) const {
    return path.starts_with(volume) ? free_bytes_ : size;
  }
  /// What is deleted afterwards is taken by someone else.
  void leave_free(std::int64_t bytes) { free_bytes_ = bytes; }

  /// Keeps the files as a power cut or a kill would leave them. The program cannot be stopped in
  /// mid-call, so it runs on, and nothing that it does from here on counts.
  void crash(Mishap how);
  [[nodiscard]] std::optional<Mishap> crashed() const { return crashed_; }
  /// Once the program is gone.
  void recover();

  /// Waits until RocksDB's own threads have done all they can, which puts their calls in the same
  /// order in every run.
  void let_others_finish();

 private:
  std::unique_lock<std::mutex> take_turn();
  int consult_fate(const std::string& path, std::int64_t growth = 0);
  [[nodiscard]] bool has_folder_for(const std::string& path) const;

  Chance chance_;
  std::mutex mutex_;
  FileSystem files_;
  FileSystem wreck_;
  std::optional<Mishap> crashed_;
  std::int64_t free_bytes_ = size;
  /// The ids of other threads that have called since they were last seen asleep.
  std::set<int> others_;
};

}  // namespace baize::sim
