#include "engine/machine/disk.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <rocksdb/env.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <filesystem>
#include <system_error>

#include "events/errors.h"

namespace baize {
namespace {

namespace fs = std::filesystem;

void check(const std::error_code& error, std::string_view action, const std::string& path) {
  if (!error) return;
  const std::string message = fmt::format("cannot {} {}: {}", action, path, error.message());
  if (error.value() == ENOSPC || error.value() == EDQUOT) throw DiskFull(message);
  throw StoreError(message);
}

void fail(std::string_view action, const std::string& path) {
  check({errno, std::generic_category()}, action, path);
}

}  // namespace

File::File(std::string path, int flags)
    : path_(std::move(path)), descriptor_(::open(path_.c_str(), flags | O_CLOEXEC, 0600)) {
  if (descriptor_ < 0) fail("open", path_);
}

File::~File() { ::close(descriptor_); }

std::string File::read_all() const {
  std::string contents;
  std::array<char, 65536> block{};
  for (;;) {
    const auto size = ::read(descriptor_, block.data(), block.size());
    if (size == 0) return contents;
    if (size < 0 && errno != EINTR) fail("read", path_);
    if (size > 0) contents.append(block.data(), size);
  }
}

void File::read_at(std::uint64_t offset, std::span<char> bytes) const {
  while (!bytes.empty()) {
    const auto size = ::pread(descriptor_, bytes.data(), bytes.size(), static_cast<off_t>(offset));
    if (size < 0 && errno == EINTR) continue;
    if (size < 0) fail("read", path_);
    if (size == 0) throw Damage(path_ + " is cut short");
    bytes = bytes.subspan(size);
    offset += size;
  }
}

void File::write_at(std::uint64_t offset, std::string_view bytes) const {
  while (!bytes.empty()) {
    const auto size = ::pwrite(descriptor_, bytes.data(), bytes.size(), static_cast<off_t>(offset));
    if (size < 0 && errno == EINTR) continue;
    if (size < 0) fail("write", path_);
    bytes.remove_prefix(size);
    offset += size;
  }
}

void File::sync() const {
  if (::fsync(descriptor_) != 0) fail("sync", path_);
}

void File::drop_cache() const {
  check({::posix_fadvise(descriptor_, 0, 0, POSIX_FADV_DONTNEED), std::generic_category()}, "read",
        path_);
}

bool File::try_lock() const {
  if (::flock(descriptor_, LOCK_EX | LOCK_NB) == 0) return true;
  if (errno != EWOULDBLOCK) fail("lock", path_);
  return false;
}

bool exists(const std::string& path) {
  std::error_code error;
  const bool found = fs::exists(path, error);
  check(error, "look at", path);
  return found;
}

bool is_folder(const std::string& path) {
  std::error_code unknown;
  return fs::is_directory(path, unknown);
}

bool create_folder(const std::string& path) {
  std::error_code error;
  const bool made = fs::create_directories(path, error);
  if (made) fs::permissions(path, fs::perms::owner_all, error);
  check(error, "create", path);
  return made;
}

std::vector<std::string> list_folder(const std::string& path) {
  std::error_code error;
  std::vector<std::string> names;
  for (const auto& entry : fs::directory_iterator(path, error)) {
    names.push_back(entry.path().filename());
  }
  check(error, "list", path);
  return names;
}

void remove_tree(const std::string& path) {
  std::error_code error;
  fs::remove_all(path, error);
  check(error, "remove", path);
}

void rename_entry(const std::string& from, const std::string& to) {
  if (::rename(from.c_str(), to.c_str()) != 0) fail("replace", to);
}

std::string full_path(const std::string& path) {
  std::error_code error;
  std::string full = fs::weakly_canonical(fs::absolute(path), error);
  check(error, "look at", path);
  if (full.size() > 1 && full.ends_with('/')) full.pop_back();
  return full;
}

DiskSpace disk_space(const std::string& path) {
  std::error_code error;
  const auto space = fs::space(path, error);
  check(error, "look at", path);
  return {static_cast<std::int64_t>(space.capacity), static_cast<std::int64_t>(space.available)};
}

std::int64_t bytes_in(const std::string& path) {
  std::error_code gone;
  if (const auto size = fs::file_size(path, gone); !gone) return static_cast<std::int64_t>(size);
  std::int64_t bytes = 0;
  for (const auto& entry : fs::recursive_directory_iterator(path, gone)) {
    const auto size = entry.file_size(gone);
    if (!gone) bytes += static_cast<std::int64_t>(size);
  }
  return bytes;
}

rocksdb::Env* disk_env() { return rocksdb::Env::Default(); }

}  // namespace baize
