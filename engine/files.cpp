#include "engine/files.h"

#include <fcntl.h>
#include <fmt/core.h>

#include "engine/log/merkle.h"
#include "engine/logging.h"
#include "events/text.h"

namespace baize {
namespace {

std::string parent_of(const std::string& path) {
  const auto slash = path.rfind('/', path.find_last_not_of('/'));
  return slash == std::string::npos ? "." : path.substr(0, std::max<std::size_t>(slash, 1));
}

void write_file(const std::string& path, std::string_view contents) {
  const File file(path, O_WRONLY | O_CREAT | O_TRUNC);
  file.write_at(0, contents);
  file.sync();
}

std::string with_checksum(std::string_view line) {
  return fmt::format("{}\n{}\n", line, to_hex(merkle::bytes_of(merkle::leaf_hash(line))));
}

}  // namespace

std::optional<std::string> read_file(const std::string& path) {
  if (!exists(path)) return std::nullopt;
  return File(path, O_RDONLY).read_all();
}

void replace_file(const std::string& path, std::string_view contents) {
  write_file(path + ".new", contents);
  rename_tree(path + ".new", path);
}

std::optional<std::string> read_if_sound(const std::string& path) {
  const auto contents = read_file(path);
  if (!contents) return std::nullopt;
  std::string line = contents->substr(0, contents->find('\n'));
  if (with_checksum(line) == *contents) return line;
  logging::write(logging::Level::warning, "a damaged file is passed over", {{"path", path}});
  return std::nullopt;
}

void replace_checked(const std::string& path, std::string_view line) {
  replace_file(path, with_checksum(line));
}

void sync_folder(const std::string& path) { File(path, O_RDONLY | O_DIRECTORY).sync(); }

void make_folder(const std::string& path) {
  if (create_folder(path)) sync_folder(parent_of(path));
}

void copy_tree(const std::string& from, const std::string& to) {
  if (!is_folder(from)) return write_file(to, File(from, O_RDONLY).read_all());
  make_folder(to);
  for (const auto& name : list_folder(from))
    copy_tree(fmt::format("{}/{}", from, name), fmt::format("{}/{}", to, name));
  sync_folder(to);
}

void rename_tree(const std::string& from, const std::string& to) {
  rename_entry(from, to);
  sync_folder(parent_of(to));
}

}  // namespace baize
