#include "engine/directory.h"

#include <fcntl.h>
#include <fmt/core.h>

#include <algorithm>

#include "engine/ways_out.h"
#include "engine/wizard_folder.h"
#include "events/errors.h"
#include "events/text.h"

namespace baize {
namespace {

constexpr std::string_view format_prefix = "baize ";
constexpr std::string_view unfinished = "init-unfinished";
/// Every ext4 volume has one, and a volume of its own is a good place for the books.
constexpr std::string_view lost_and_found = "lost+found";

void check_format(const std::string& path) {
  const auto text = read_file(path + "/format");
  if (!text && exists(path + "/log") && !DataDirectory::is_vacant(path)) {
    throw Damage(fmt::format("{}/format is missing, though there is a log beside it. {}", path,
                             ways_out::recover));
  }
  if (!text && exists(fmt::format("{}/{}", path, wizard_folder))) {
    throw StoreError(fmt::format(
        "{0} has not been set up yet. The wizard's link is in {0}/{1}/link", path, wizard_folder));
  }
  if (!text) {
    throw StoreError(fmt::format(
        "{} holds no Baize store. Check --data and that the disk is mounted, or run `baize init`",
        path));
  }
  const auto version = text->starts_with(format_prefix)
                           ? parse_integer(trimmed(text->substr(format_prefix.size())))
                           : std::nullopt;
  if (!version || *version < 1)
    throw Damage(fmt::format("{}/format is damaged. {}", path, ways_out::recover));
  if (*version > DataDirectory::format) {
    throw StoreError(
        fmt::format("{}/format says format {}, and this Baize reads up to {}. Upgrade Baize", path,
                    *version, DataDirectory::format));
  }
}

}  // namespace

DataDirectory::DataDirectory(std::string path)
    : path_(std::move(path)), folder_(path_, O_RDONLY | O_DIRECTORY) {}

std::unique_ptr<DataDirectory> DataDirectory::try_open(const std::string& path) {
  check_format(path);
  auto directory = std::make_unique<DataDirectory>(path);
  return directory->folder_.try_lock() ? std::move(directory) : nullptr;
}

bool DataDirectory::is_vacant(const std::string& path) {
  if (!exists(path)) return true;
  const auto names = list_folder(path);
  if (std::ranges::count(names, "format") > 0) return false;
  return std::ranges::count(names, unfinished) > 0 ||
         std::ranges::all_of(names, [](const std::string& name) {
           return name == lost_and_found || name == wizard_folder;
         });
}

void DataDirectory::create(const std::string& path,
                           const std::function<void(DataDirectory&)>& fill) {
  make_folder(path);
  DataDirectory directory(path);
  if (!directory.folder_.try_lock() || !is_vacant(path)) throw StoreError(path + " is in use");

  // Made in one step: a draft of it that a crash left would make the directory look taken.
  File(directory / unfinished, O_WRONLY | O_CREAT).sync();
  sync_folder(path);
  for (const char* name : {"log", "views", "head", "keys", "signing-key", "push-key", "credentials",
                           "trail", "clock", "last-seen", "repaired"}) {
    remove_tree(directory / name);
  }
  fill(directory);
  replace_file(directory / "format", fmt::format("{}{}\n", format_prefix, format));
  remove_tree(directory / unfinished);
  sync_folder(path);
}

}  // namespace baize
