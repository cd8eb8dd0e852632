#pragma once

// Changes to a stopped store, made behind the engine's back.

#include <functional>
#include <map>
#include <string>

#include "engine/files.h"
#include "engine/log/layout.h"
#include "engine/store/volume_writer.h"
#include "tests/support/volumes.h"

namespace baize::testing {

inline std::unique_ptr<rocksdb::DB> break_into(const std::string& path) {
  return open_database(database_options(), path);
}

/// With `careful`, the event's check is made to fit its new bytes.
inline void rewrite_event(const std::string& log, Position position, bool careful,
                          const std::function<void(std::string&)>& change) {
  const auto database = break_into(log);
  const std::unique_ptr<rocksdb::Iterator> pack(database->NewIterator({}));
  pack->Seek(layout::pack_key(position));
  layout::skip_hashes(*pack);
  std::vector<layout::Framed> events;
  for (auto rest = pack->value().ToStringView(); !rest.empty();)
    events.push_back(*layout::take_framed(rest));

  auto& target = *(events.end() - 1 -
                   (static_cast<Position>(last_number(pack->key().ToStringView())) - position));
  std::string bytes(target.bytes);
  change(bytes);
  target = {bytes, careful ? layout::check_of(merkle::leaf_hash(bytes)) : target.check};
  std::string value;
  for (const auto& event : events) layout::append_framed(value, event.bytes, event.check);
  check(database->Put({}, pack->key(), value), log);
}

/// Sets one version in the newest volume of the views in use.
inline void plant_in_views(const std::string& views, const Version& version,
                           const std::string& value) {
  const std::string folder = views + "/" + read_file(views + "/current")->substr(0, 16);
  std::string newest;
  for (const auto& name : list_folder(folder)) {
    if (name.ends_with(".volume")) newest = std::max(newest, name);
  }
  const Volume volume(folder + "/" + newest);
  std::map<Version, std::string> all{{version, value}};
  each_version(volume,
               [&](const Version& each, std::string_view bytes) { all.emplace(each, bytes); });
  VolumeWriter writer(folder + "/" + newest);
  for (const auto& [each, bytes] : all) writer.add(each, bytes);
  writer.finish(volume.extent());
}

/// The largest file in a folder with this ending.
inline std::string largest_file(const std::string& folder, const std::string& ending) {
  std::pair<std::size_t, std::string> largest;
  for (const auto& name : list_folder(folder)) {
    const std::string path = std::string(folder).append("/").append(name);
    if (name.ends_with(ending)) largest = std::max(largest, {read_file(path)->size(), path});
  }
  return largest.second;
}

inline void edit_file(const std::string& path, const std::function<void(std::string&)>& change) {
  std::string bytes = read_file(path).value();
  change(bytes);
  replace_file(path, bytes);
}

}  // namespace baize::testing
