#include <filesystem>

#include "engine/database.h"
#include "engine/log/proofs.h"
#include "engine/log/reader.h"
#include "engine/startup.h"
#include "engine/ways_out.h"
#include "tests/support/home_game.h"
#include "tests/support/tampering.h"

namespace baize::testing {
namespace {

using doctest::Contains;
namespace fs = std::filesystem;

/// 300 buy-ins of one cent, each in a sync of its own, after six events of setting up.
struct Busy {
  Busy() {
    for (int count = 0; count < 300; ++count) game.buy(ana, 1);
  }

  /// As if the power went, just after the head had reached this position.
  void crash_with_head_at(Position position) {
    const Log& log = house.engine().archive().log;
    const merkle::Frontier tree(
        position, [&](int level, std::uint64_t index) { return log.subtree(level, index); });
    const Head head{position, tree.root()};
    house.crash();
    write_head(house.path("head"), head);
  }

  [[nodiscard]] std::string journal() const { return largest_file(house.path("log"), ".log"); }
  doctest::String refusal() {
    return message_of<Damage>([&] { house.start(); }).c_str();
  }

  House house;
  HomeGame game{house};
  PlayerId ana = game.join("Ana");
};

}  // namespace

TEST_CASE_FIXTURE(Busy, "a crash alone loses nothing, and the head catches up by itself") {
  house.crash();
  house.start();
  CHECK(game.view().chips_taken == cents(300));
  house.stop();
  CHECK(read_head(house.path("head")).position == 306);
}

TEST_CASE_FIXTURE(Busy, "a log that is behind its head is refused") {
  crash_with_head_at(306);
  SUBCASE("the write-ahead log is gone") { fs::remove(journal()); }
  SUBCASE("the write-ahead log is cut") {
    edit_file(journal(), [](std::string& bytes) { bytes.resize(bytes.size() / 2); });
  }
  CHECK(refusal() == Contains("shows that it once reached 306"));
}

TEST_CASE_FIXTURE(Busy, "damage in the middle of the write-ahead log is never passed over") {
  house.crash();
  SUBCASE("one byte") {
    edit_file(journal(), [](std::string& bytes) { bytes[1000] ^= 1; });
  }
  SUBCASE("a whole block of zeros") {
    edit_file(journal(), [](std::string& bytes) { std::fill_n(bytes.begin(), 32768, '\0'); });
  }
  CHECK(refusal() != "");
}

TEST_CASE_FIXTURE(Busy, "a hole in the log is refused, though the views are past it") {
  house.stop();
  check(break_into(house.path("log"))->Delete({}, layout::pack_key(100)), "log");
  CHECK(refusal() == ("the event at position 100 is missing from " + house.path("log") + ". " +
                      ways_out::recover)
                         .c_str());
}

TEST_CASE_FIXTURE(Busy, "a damaged last write is set aside only when it lies past the head") {
  const auto garble = [](std::string& bytes) { bytes[bytes.size() - 10] ^= 1; };
  SUBCASE("past the head") {
    crash_with_head_at(305);
    edit_file(journal(), garble);
    house.start();
    CHECK(game.view().chips_taken == cents(299));
    CHECK(list_folder(house.path("set-aside")).size() == 1);
    house.check_books();
  }
  SUBCASE("at the head") {
    crash_with_head_at(306);
    edit_file(journal(), garble);
    CHECK(refusal() == Contains("is damaged"));
  }
}

TEST_CASE_FIXTURE(Busy, "setting a torn write aside is finished after a second power cut") {
  house.stop();
  house.start();
  game.buy(ana, 1);
  crash_with_head_at(306);
  edit_file(journal(), [](std::string& bytes) { bytes[bytes.size() - 10] ^= 1; });
  auto options = database_options();
  options.wal_recovery_mode = rocksdb::WALRecoveryMode::kPointInTimeRecovery;
  open_database(options, house.path("log"));
  REQUIRE(journals_in(house.path("log")).size() == 2);

  house.start();
  CHECK(game.view().chips_taken == cents(300));
  // A backup begins with this.
  rocksdb::VectorLogPtr journals;
  CHECK(house.engine().archive().log.database().GetSortedWalFiles(journals).ToString() == "OK");
  CHECK(journals_in(house.path("log")).size() == 1);
}

TEST_CASE_FIXTURE(Busy, "a log that is behind the views is refused, even with a head to match") {
  house.engine().flush();
  const Scratch scratch;
  fs::copy(house.path("views"), scratch / "views", fs::copy_options::recursive);
  house.crash();
  fs::remove(journal());
  fs::rename(scratch / "views", house.path("views"));
  CHECK(refusal() == Contains("was made from 306 events"));
}

TEST_CASE_FIXTURE(Busy, "a missing or damaged head or key file is refused by name") {
  house.stop();
  for (const char* name : {"head", "keys"}) {
    const auto sound = *read_file(house.path(name));
    edit_file(house.path(name), [](std::string& bytes) { bytes[10] ^= 1; });
    CHECK(refusal() == Contains(house.path(name).c_str()));
    fs::remove(house.path(name));
    CHECK(refusal() == Contains((house.path(name) + " is missing").c_str()));
    replace_file(house.path(name), sound);
  }
  CHECK(refusal() == "");
}

TEST_CASE_FIXTURE(Busy, "a key file that is another store's, or an older copy, is refused") {
  const auto older = *read_file(house.path("keys"));
  game.join("Bo");
  house.stop();
  replace_file(house.path("keys"), older);
  CHECK(refusal() == Contains("has no key for"));
  replace_file(house.path("keys"), *read_file(House().path("keys")));
  CHECK(refusal() == Contains("belongs to other books"));
}

TEST_CASE_FIXTURE(Busy, "views that are missing, damaged or of another log are rebuilt") {
  const auto before = game.view();
  house.stop();
  const std::string folder =
      house.path("views/" + read_file(house.path("views/current"))->substr(0, 16));
  SUBCASE("missing") { fs::remove_all(house.path("views")); }
  SUBCASE("a file is gone") { fs::remove(largest_file(folder, ".volume")); }
  SUBCASE("a file is cut") {
    edit_file(largest_file(folder, ".volume"), [](std::string& bytes) { bytes.resize(100); });
  }
  SUBCASE("another log's") {
    House other;
    other.stop();
    fs::remove_all(house.path("views"));
    fs::copy(other.path("views"), house.path("views"), fs::copy_options::recursive);
  }
  house.start();
  CHECK(game.view() == before);
  house.check_books();
}

TEST_CASE_FIXTURE(Busy, "a new version of a reducer rebuilds the rows") {
  const auto before = read_file(house.path("views/current"));
  house.start();
  CHECK(read_file(house.path("views/current")) == before);

  auto areas = all_areas();
  ++areas.back().version;
  const Catalogue newer(areas);
  house.options.catalogue = &newer;
  house.start();
  CHECK(read_file(house.path("views/current")) != before);
  CHECK(list_folder(house.path("views")).size() == 2);
  CHECK(game.view().chips_taken == cents(300));
  house.stop();
}

TEST_CASE_FIXTURE(Busy, "the log proves that it holds any one of its events") {
  house.stop();
  const Head head = read_head(house.path("head"));
  const Log log(house.directory());
  const merkle::Subtrees subtrees = [&](int level, std::uint64_t index) {
    return log.subtree(level, index);
  };
  for (const Position position : {1, 256, 257, 306}) {
    const auto leaf = merkle::leaf_hash(LogCursor(log).at(position).bytes);
    CHECK(merkle::verify_inclusion(position - 1, 306, leaf, head.root,
                                   merkle::inclusion_proof(position - 1, 306, subtrees)));
  }
}

TEST_CASE("opening a store again and again leaves no files behind") {
  House house;
  const auto files_after = [&](int starts) {
    for (int count = 0; count < starts; ++count) house.start();
    return std::distance(fs::recursive_directory_iterator(house.path("")), {});
  };
  const auto settled = files_after(2);
  CHECK(files_after(3) == settled);
}

TEST_CASE("a directory is one process's at a time, in a format that we know") {
  House house;
  CHECK_FALSE(DataDirectory::try_open(house.path("")));
  CHECK_FALSE(DataDirectory::is_vacant(house.path("")));
  replace_file(house.path("format"), "baize 2\n");
  CHECK_THROWS_WITH_AS(DataDirectory::try_open(house.path("")), Contains("Upgrade Baize"),
                       StoreError);
  fs::remove(house.path("format"));
  CHECK_FALSE(DataDirectory::is_vacant(house.path("")));
  CHECK_THROWS_AS(DataDirectory::try_open(house.path("")), Damage);
}

TEST_CASE("an init that was cut short is no store, and can be run again") {
  const Scratch scratch;
  CHECK_THROWS_AS(DataDirectory::create(scratch / "data",
                                        [](const DataDirectory& directory) {
                                          Log::create(directory);
                                          throw StoreError("the power went");
                                        }),
                  StoreError);
  CHECK_THROWS_WITH_AS(DataDirectory::try_open(scratch / "data"), Contains("holds no Baize store"),
                       StoreError);
  REQUIRE(create_store(scratch / "data", {"The Club", "JPY", "Asia/Tokyo", "HQ"}));
  CHECK(Engine(*DataDirectory::try_open(scratch / "data"), {}).position() == 2);
}

}  // namespace baize::testing
