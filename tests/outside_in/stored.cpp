#include "tests/outside_in/stored.h"

#include <filesystem>
#include <vector>

#include "engine/database.h"
#include "engine/files.h"
#include "events/errors.h"
#include "tests/support/volumes.h"

namespace baize::testing::outside_in {

std::string everything_in(const std::string& directory) {
  std::string bytes;
  std::vector<std::string> databases;
  int volumes = 0;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(directory)) {
    if (entry.path().extension() == ".volume") {
      ++volumes;
      each_version(Volume(entry.path()), [&](const Version& version, std::string_view value) {
        version.key.append_to(bytes);
        bytes += value;
      });
    }
    if (entry.is_regular_file()) bytes += read_file(entry.path()).value();
    if (entry.path().filename() == "CURRENT") databases.push_back(entry.path().parent_path());
  }
  ensure(volumes > 0 && databases.size() == (exists(directory + "/trail") ? 3 : 2),
         "a data directory has rows, two databases, and its audit log");
  for (const std::string& path : databases) {
    const auto database = open_database(database_options(), path);
    const std::unique_ptr<rocksdb::Iterator> walk(database->NewIterator({}));
    for (walk->SeekToFirst(); is_within(*walk, "", path); walk->Next())
      bytes.append(walk->key().ToStringView()).append(walk->value().ToStringView());
  }
  return bytes;
}

}  // namespace baize::testing::outside_in
