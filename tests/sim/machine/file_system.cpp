#include "tests/sim/machine/file_system.h"

#include <algorithm>
#include <filesystem>
#include <ranges>
#include <utility>

#include "events/text.h"

namespace baize::sim {
namespace {

constexpr FileSystem::Inode root = 0;

std::string name_of(std::string_view path) { return std::string(path.substr(path.rfind('/') + 1)); }

}  // namespace

std::string tidy_path(std::string_view path) {
  std::string tidy = std::filesystem::path(path).lexically_normal();
  if (tidy.size() > 1 && tidy.ends_with('/')) tidy.pop_back();
  return tidy;
}

std::string folder_of(std::string_view path) {
  return std::string(path.substr(0, path.rfind('/')));
}

FileSystem::FileSystem() { nodes_[root].is_folder = true; }

std::optional<FileSystem::Inode> FileSystem::find(std::string_view path) const {
  Inode inode = root;
  for (const std::string_view name : split(path, '/')) {
    if (name.empty()) continue;
    const Entries& entries = nodes_.at(inode).versions.back();
    const auto entry = entries.find(name);
    if (entry == entries.end()) return std::nullopt;
    inode = entry->second;
  }
  return inode;
}

std::vector<std::string> FileSystem::names_in(Inode folder) const {
  const auto names = std::views::keys(nodes_.at(folder).versions.back());
  return {names.begin(), names.end()};
}

std::vector<std::string> FileSystem::files_under(const std::string& path) const {
  const auto inode = find(path);
  if (!inode) return {};
  if (!is_folder(*inode)) return {path};
  std::vector<std::string> paths;
  for (const auto& name : names_in(*inode))
    std::ranges::copy(files_under((path + "/").append(name)), std::back_inserter(paths));
  return paths;
}

FileSystem::Entries& FileSystem::change_folder_of(std::string_view path) {
  auto& versions = nodes_.at(find(folder_of(path)).value()).versions;
  return versions.emplace_back(versions.back());
}

FileSystem::Inode FileSystem::create(std::string_view path, bool as_folder) {
  nodes_[++last_inode_].is_folder = as_folder;
  link(path, last_inode_);
  return last_inode_;
}

void FileSystem::link(std::string_view path, Inode inode) {
  change_folder_of(path)[name_of(path)] = inode;
}

void FileSystem::unlink(std::string_view path) { change_folder_of(path).erase(name_of(path)); }

void FileSystem::rename(std::string_view from, std::string_view to) {
  link(to, find(from).value());
  // Within a folder it is one change.
  if (folder_of(from) != folder_of(to)) return unlink(from);
  nodes_.at(find(folder_of(from)).value()).versions.back().erase(name_of(from));
}

void FileSystem::write(Inode file, std::size_t offset, std::string_view bytes) {
  Node& node = nodes_.at(file);
  const std::size_t end = offset + bytes.size();
  node.bytes.resize(std::max(node.bytes.size(), end));
  node.bytes.replace(offset, bytes.size(), bytes);
  for (std::size_t sector = offset / sector_size; sector * sector_size < end; ++sector)
    node.dirty_sectors.insert(sector);
}

void FileSystem::resize(Inode file, std::size_t size) { nodes_.at(file).bytes.resize(size); }

void FileSystem::Node::write_out(std::size_t sector) {
  const std::size_t start = sector * sector_size;
  const std::size_t end = std::min({start + sector_size, bytes.size(), durable_bytes.size()});
  if (start < end) durable_bytes.replace(start, end - start, bytes, start, end - start);
}

void FileSystem::sync(Inode inode) {
  Node& node = nodes_.at(inode);
  node.versions.erase(node.versions.begin(), node.versions.end() - 1);
  node.durable_bytes.resize(node.bytes.size());
  for (const std::size_t sector : std::exchange(node.dirty_sectors, {})) node.write_out(sector);
}

void FileSystem::botch_sync(Inode inode, Chance& chance) {
  if (is_folder(inode)) return;
  std::erase_if(nodes_.at(inode).dirty_sectors, [&](std::size_t) { return !chance.one_in(3); });
  sync(inode);
}

void FileSystem::drop_cache(Inode file) {
  Node& node = nodes_.at(file);
  if (node.dirty_sectors.empty()) node.bytes = node.durable_bytes;
}

void FileSystem::flip_bit(Inode file, std::size_t bit) {
  sync(file);
  Node& node = nodes_.at(file);
  char& byte = node.durable_bytes.at(bit / 8);
  byte = static_cast<char>(byte ^ (1 << (bit % 8)));
  drop_cache(file);
}

void FileSystem::Node::tear(Chance& chance) {
  const auto was = std::ssize(durable_bytes);
  const auto is = std::ssize(bytes);
  durable_bytes.resize(chance.pick({was, is, is, chance.between(std::min(was, is), is)}));
  const std::int64_t percent_written = chance.pick({0, 50, 90, 100});
  for (const std::size_t sector : std::exchange(dirty_sectors, {})) {
    if (chance.between(1, 100) <= percent_written) write_out(sector);
  }
  if (std::ssize(durable_bytes) > was && chance.one_in(4))
    durable_bytes[chance.between(was, std::ssize(durable_bytes) - 1)] ^= 4;
  bytes = durable_bytes;
}

void FileSystem::lose_power(Chance& chance) {
  for (auto& [inode, node] : nodes_) {
    node.versions = {chance.pick(node.versions)};
    node.tear(chance);
  }
}

void FileSystem::forget_unlinked() {
  std::set<Inode> linked{root};
  for (std::vector<Inode> unseen{root}; !unseen.empty();) {
    const Node& node = nodes_.at(unseen.back());
    unseen.pop_back();
    for (const Entries& entries : node.versions) {
      for (const auto& [name, inode] : entries) {
        if (linked.insert(inode).second) unseen.push_back(inode);
      }
    }
  }
  std::erase_if(nodes_, [&](const auto& node) { return !linked.contains(node.first); });
}

}  // namespace baize::sim
