#include "engine/machine/disk.h"

#include <fmt/core.h>

#include <cerrno>
#include <system_error>

#include "events/errors.h"
#include "tests/sim/machine/machine.h"

namespace baize {
namespace {

using sim::FileSystem;
using sim::Machine;
using sim::tidy_path;

sim::Drive& drive() { return Machine::current().drive; }
const sim::Drive::Handle& handle(int descriptor) {
  return Machine::current().open_files.at(descriptor);
}

void check(int error, std::string_view action, const std::string& path) {
  if (error == 0) return;
  const std::string message =
      fmt::format("cannot {} {}: {}", action, path, std::generic_category().message(error));
  if (error == ENOSPC) throw DiskFull(message);
  throw StoreError(message);
}

std::optional<FileSystem::Inode> find(const std::string& path) {
  return drive().with_files([&](const FileSystem& files) { return files.find(tidy_path(path)); });
}

int open_file(const std::string& path, int flags) {
  auto& open = Machine::current().open_files;
  sim::Drive::Handle opened;
  check(drive().open(tidy_path(path), flags, opened), "open", path);
  return open.emplace(open.empty() ? 0 : open.rbegin()->first + 1, opened).first->first;
}

}  // namespace

File::File(std::string path, int flags)
    : path_(std::move(path)), descriptor_(open_file(path_, flags)) {}

File::~File() { Machine::current().open_files.erase(descriptor_); }

std::string File::read_all() const {
  return drive().with_files(
      [&](const FileSystem& files) { return files.bytes(handle(descriptor_).inode); });
}

void File::read_at(std::uint64_t offset, std::span<char> bytes) const {
  drive().with_files([&](const FileSystem& files) {
    const std::string& all = files.bytes(handle(descriptor_).inode);
    if (all.size() < offset + bytes.size()) throw Damage(path_ + " is cut short");
    all.copy(bytes.data(), bytes.size(), offset);
  });
}

void File::write_at(std::uint64_t offset, std::string_view bytes) const {
  check(drive().write(handle(descriptor_), offset, bytes), "write", path_);
}

void File::sync() const { check(drive().sync(handle(descriptor_)), "sync", path_); }

void File::drop_cache() const {
  drive().with_files([&](FileSystem& files) { files.drop_cache(handle(descriptor_).inode); });
}

/// One program runs at a time.
bool File::try_lock() const { return Machine::current().open_files.contains(descriptor_); }

bool exists(const std::string& path) { return find(path).has_value(); }

bool is_folder(const std::string& path) {
  const auto inode = find(path);
  return inode &&
         drive().with_files([&](const FileSystem& files) { return files.is_folder(*inode); });
}

std::vector<std::string> list_folder(const std::string& path) {
  const auto inode = find(path);
  check(inode ? 0 : ENOENT, "list", path);
  return drive().with_files([&](const FileSystem& files) { return files.names_in(*inode); });
}

bool create_folder(const std::string& path) {
  if (exists(path)) return false;
  create_folder(sim::folder_of(tidy_path(path)) + "/");
  check(drive().make_folder(tidy_path(path)), "create", path);
  return true;
}

void remove_tree(const std::string& path) {
  if (!exists(path)) return;
  for (const auto& name : list_folder(path)) remove_tree(fmt::format("{}/{}", path, name));
  check(drive().remove(tidy_path(path)), "remove", path);
}

void rename_entry(const std::string& from, const std::string& to) {
  check(drive().rename(tidy_path(from), tidy_path(to)), "replace", to);
}

std::string full_path(const std::string& path) { return tidy_path(path); }

DiskSpace disk_space(const std::string& path) {
  return {sim::Drive::size, drive().free_bytes(path)};
}

std::int64_t bytes_in(const std::string& path) {
  return drive().with_files([&](const FileSystem& files) {
    std::int64_t bytes = 0;
    for (const auto& file : files.files_under(tidy_path(path)))
      bytes += std::ssize(files.bytes(files.find(file).value()));
    return bytes;
  });
}

rocksdb::Env* disk_env() { return Machine::current().env.get(); }

}  // namespace baize
