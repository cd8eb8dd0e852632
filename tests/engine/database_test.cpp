#include "engine/database.h"

#include <doctest/doctest.h>

#include <set>

#include "engine/files.h"
#include "tests/support/scratch.h"

namespace baize::testing {

TEST_CASE("each change of a database's files has a new manifest, which no power cut can tear") {
  const Scratch scratch;
  const std::string path = scratch / "database";
  auto options = database_options();
  options.create_if_missing = true;
  const auto database = open_database(options, path);

  std::set<std::string> manifests{*read_file(path + "/CURRENT")};
  for (const auto* key : {"a", "b", "c"}) {
    check(database->Put(synced(), key, "value"), path);
    check(database->Flush({}), path);
    manifests.insert(*read_file(path + "/CURRENT"));
  }
  CHECK(manifests.size() == 4);
}

}  // namespace baize::testing
