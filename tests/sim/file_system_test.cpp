#include "tests/sim/machine/file_system.h"

#include <doctest/doctest.h>

#include <functional>

namespace baize::sim {
namespace {

const std::string& bytes_of(const FileSystem& files, const char* path) {
  return files.bytes(files.find(path).value());
}

/// All that `look` sees over many power cuts.
std::set<std::string> outcomes(const FileSystem& files,
                               const std::function<std::string(const FileSystem&)>& look) {
  std::set<std::string> seen;
  Chance chance(1);
  for (int cut = 0; cut < 500; ++cut) {
    FileSystem wreck = files;
    wreck.lose_power(chance);
    seen.insert(look(wreck));
  }
  return seen;
}

struct OneFile {
  OneFile() {
    files.write(file, 0, old);
    files.sync(file);
    files.sync(files.find("/").value());
  }

  const std::string old = std::string(1024, 'a');
  FileSystem files;
  FileSystem::Inode file = files.create("/file", false);
};

}  // namespace

TEST_CASE_FIXTURE(OneFile, "what was synced outlives every power cut") {
  files.write(file, 1024, "more");
  const auto start = [](const FileSystem& wreck) {
    return bytes_of(wreck, "/file").substr(0, 1024);
  };
  CHECK(outcomes(files, start) == std::set{old});
}

TEST_CASE_FIXTURE(OneFile, "sectors that were not synced arrive in any order, or not at all") {
  files.write(file, 0, std::string(1024, 'b'));
  const auto ends = [](const FileSystem& wreck) {
    return std::string{bytes_of(wreck, "/file").front(), bytes_of(wreck, "/file").back()};
  };
  CHECK(outcomes(files, ends) == std::set<std::string>{"aa", "ab", "ba", "bb"});
}

TEST_CASE_FIXTURE(OneFile, "an append can be lost, cut, zeros or noise") {
  files.write(file, 1024, "pq");
  const auto seen = outcomes(
      files, [](const FileSystem& wreck) { return bytes_of(wreck, "/file").substr(1024); });
  for (const std::string& tail : {std::string(), std::string("p"), std::string("pq"),
                                  std::string(2, '\0'), std::string("tq")})
    CHECK(seen.contains(tail));
}

TEST_CASE_FIXTURE(OneFile, "a rename is whole, and not sure until its folder is synced") {
  files.rename("/file", "/moved");
  const auto name = [](const FileSystem& wreck) { return wreck.files_under("").at(0); };
  CHECK(outcomes(files, name) == std::set<std::string>{"/file", "/moved"});
  files.sync(files.find("/").value());
  CHECK(outcomes(files, name) == std::set<std::string>{"/moved"});
}

TEST_CASE_FIXTURE(OneFile, "after a failed sync, a good one does not save what can still be read") {
  const std::string fresh(20 * FileSystem::sector_size, 'b');
  files.write(file, 0, fresh);
  Chance chance(1);
  files.botch_sync(file, chance);
  files.sync(file);
  CHECK(bytes_of(files, "/file") == fresh);
  files.drop_cache(file);
  CHECK(bytes_of(files, "/file") != fresh);
}

}  // namespace baize::sim
