#include "engine/files.h"

#include <fcntl.h>
#include <fmt/core.h>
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

std::error_code last_error() { return {errno, std::generic_category()}; }

void check(const std::error_code& error, std::string_view action, const std::string& path) {
  if (error) throw StoreError(fmt::format("cannot {} {}: {}", action, path, error.message()));
}

std::string parent_of(const std::string& path) { return fs::absolute(path).parent_path(); }

}  // namespace

File::File(std::string path, int flags)
    : path_(std::move(path)), descriptor_(::open(path_.c_str(), flags | O_CLOEXEC, 0600)) {
  if (descriptor_ < 0) fail("open");
}

File::~File() { ::close(descriptor_); }

std::string File::read_all() const {
  std::string contents;
  std::array<char, 65536> block{};
  for (;;) {
    const auto size = ::read(descriptor_, block.data(), block.size());
    if (size == 0) return contents;
    if (size < 0 && errno != EINTR) fail("read");
    if (size > 0) contents.append(block.data(), size);
  }
}

void File::write_at(std::uint64_t offset, std::string_view bytes) const {
  while (!bytes.empty()) {
    const auto size = ::pwrite(descriptor_, bytes.data(), bytes.size(), static_cast<off_t>(offset));
    if (size < 0 && errno == EINTR) continue;
    if (size < 0) fail("write");
    bytes.remove_prefix(size);
    offset += size;
  }
}

void File::sync() const {
  if (::fsync(descriptor_) != 0) fail("sync");
}

bool File::try_lock() const {
  if (::flock(descriptor_, LOCK_EX | LOCK_NB) == 0) return true;
  if (errno != EWOULDBLOCK) fail("lock");
  return false;
}

void File::fail(std::string_view action) const {
  const auto error = last_error();
  throw StoreError(fmt::format("cannot {} {}: {}", action, path_, error.message()));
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

std::optional<std::string> read_file(const std::string& path) {
  if (!exists(path)) return std::nullopt;
  return File(path, O_RDONLY).read_all();
}

void replace_file(const std::string& path, std::string_view contents) {
  const std::string draft = path + ".new";
  const File file(draft, O_WRONLY | O_CREAT | O_TRUNC);
  file.write_at(0, contents);
  file.sync();
  rename_tree(draft, path);
}

void sync_folder(const std::string& path) { File(path, O_RDONLY | O_DIRECTORY).sync(); }

void make_folder(const std::string& path) {
  std::error_code error;
  const bool made = fs::create_directories(path, error);
  if (made) fs::permissions(path, fs::perms::owner_all, error);
  check(error, "create", path);
  if (made) sync_folder(path + "/..");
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

void copy_tree(const std::string& from, const std::string& to) {
  if (is_folder(from)) {
    make_folder(to);
    for (const auto& name : list_folder(from))
      copy_tree(fs::path(from) / name, fs::path(to) / name);
    return sync_folder(to);
  }
  std::error_code error;
  fs::copy_file(from, to, error);
  check(error, "copy", from);
  File(to, O_RDONLY).sync();
}

void rename_tree(const std::string& from, const std::string& to) {
  if (::rename(from.c_str(), to.c_str()) != 0) check(last_error(), "replace", to);
  sync_folder(parent_of(to));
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
  std::int64_t bytes = 0;
  std::error_code gone;
  for (const auto& entry : fs::recursive_directory_iterator(path, gone)) {
    const auto size = entry.file_size(gone);
    if (!gone) bytes += static_cast<std::int64_t>(size);
  }
  return bytes;
}

}  // namespace baize
