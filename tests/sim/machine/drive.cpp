#include "tests/sim/machine/drive.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

#include <cerrno>
#include <fstream>
#include <thread>
#include <utility>

namespace baize::sim {
namespace {

int own_thread() {
  thread_local const int id = gettid();
  return id;
}

bool is_main_thread() {
  static const int main_thread = getpid();
  return own_thread() == main_thread;
}

bool is_awake(int thread) {
  std::string status;
  std::getline(std::ifstream(fmt::format("/proc/self/task/{}/stat", thread)), status);
  return !status.empty() && status.substr(status.rfind(')'), 3) != ") S";
}

}  // namespace

void Drive::let_others_finish() {
  std::unique_lock lock(mutex_);
  while (!others_.empty()) {
    const int other = others_.extract(others_.begin()).value();
    lock.unlock();
    while (is_awake(other)) std::this_thread::yield();
    lock.lock();
  }
}

std::unique_lock<std::mutex> Drive::take_turn() {
  if (is_main_thread()) let_others_finish();
  std::unique_lock lock(mutex_);
  if (!is_main_thread()) others_.insert(own_thread());
  return lock;
}

int Drive::consult_fate(const std::string& path, std::int64_t growth) {
  if (crashed_) return 0;
  const Mishap mishap = fate ? fate(path) : Mishap::none;
  if (mishap == Mishap::io_error) return EIO;
  if (mishap == Mishap::disk_fills) free_bytes_ = chance_.between(0, 2000);
  if (mishap == Mishap::power_cut || mishap == Mishap::kill) crash(mishap);
  if (growth <= 0 || !path.starts_with(volume)) return 0;
  const bool fits = growth <= free_bytes_;
  free_bytes_ = fits ? free_bytes_ - growth : 0;
  return fits ? 0 : ENOSPC;
}

void Drive::crash(Mishap how) {
  if (crashed_) return;
  crashed_ = how;
  wreck_ = files_;
  if (how == Mishap::power_cut) wreck_.lose_power(chance_);
}

void Drive::recover() {
  const auto turn = take_turn();
  if (std::exchange(crashed_, std::nullopt)) files_ = std::move(wreck_);
  files_.forget_unlinked();
}

bool Drive::has_folder_for(const std::string& path) const {
  const auto folder = files_.find(folder_of(path));
  return folder && files_.is_folder(*folder);
}

int Drive::open(const std::string& path, int flags, Handle& handle) {
  const auto turn = take_turn();
  const auto found = files_.find(path);
  if (!found && ((flags & O_CREAT) == 0 || !has_folder_for(path))) return ENOENT;
  if (!found || (flags & O_TRUNC) != 0) {
    if (const int error = consult_fate(path)) return error;
    if (found) files_.resize(*found, 0);
  }
  handle = {path, found ? *found : files_.create(path, false)};
  return 0;
}

int Drive::make_folder(const std::string& path) {
  const auto turn = take_turn();
  if (files_.find(path)) return EEXIST;
  if (!has_folder_for(path)) return ENOENT;
  if (const int error = consult_fate(path, 1)) return error;
  files_.create(path, true);
  return 0;
}

int Drive::write(const Handle& file, std::size_t offset, std::string_view bytes) {
  const auto turn = take_turn();
  const auto end = static_cast<std::int64_t>(offset + bytes.size());
  const int error = consult_fate(file.path, end - std::ssize(files_.bytes(file.inode)));
  // A write that fails can stop at any sector's edge.
  if (error != 0) {
    const auto reached = static_cast<std::size_t>(chance_.between(0, end));
    const std::size_t edge = reached - (reached % FileSystem::sector_size);
    bytes = bytes.substr(0, std::max(edge, offset) - offset);
  }
  if (!bytes.empty()) files_.write(file.inode, offset, bytes);
  return error;
}

int Drive::resize(const Handle& file, std::size_t new_size) {
  const auto turn = take_turn();
  files_.resize(file.inode, new_size);
  return 0;
}

int Drive::sync(const Handle& handle) {
  const auto turn = take_turn();
  const int error = consult_fate(handle.path);
  error == 0 ? files_.sync(handle.inode) : files_.botch_sync(handle.inode, chance_);
  return error;
}

int Drive::link(const std::string& from, const std::string& to) {
  const auto turn = take_turn();
  if (!files_.find(from) || !has_folder_for(to)) return ENOENT;
  if (files_.find(to)) return EEXIST;
  if (const int error = consult_fate(to)) return error;
  files_.link(to, *files_.find(from));
  return 0;
}

int Drive::rename(const std::string& from, const std::string& to) {
  const auto turn = take_turn();
  if (!files_.find(from) || !has_folder_for(to)) return ENOENT;
  if (const auto old = files_.find(to); old && !files_.names_in(*old).empty()) return ENOTEMPTY;
  if (const int error = consult_fate(to)) return error;
  files_.rename(from, to);
  return 0;
}

int Drive::remove(const std::string& path) {
  const auto turn = take_turn();
  const auto found = files_.find(path);
  if (!found) return ENOENT;
  if (!files_.names_in(*found).empty()) return ENOTEMPTY;
  if (const int error = consult_fate(path)) return error;
  files_.unlink(path);
  return 0;
}

}  // namespace baize::sim
