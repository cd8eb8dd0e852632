#include "engine/store/shelf.h"

#include <doctest/doctest.h>
#include <fcntl.h>

#include <algorithm>
#include <map>
#include <random>

#include "engine/store/layout.h"
#include "tests/support/scratch.h"
#include "tests/support/tampering.h"

namespace baize::testing {
namespace {

using Values = std::map<RowKey, std::string>;
using Listed = std::vector<std::pair<RowKey, std::string>>;

RowKey key(std::uint16_t table, std::uint64_t number) { return RowKey::of(table, number); }

/// A shelf, beside a plain map of what each snapshot should hold.
struct Shelved {
  Shelved() {
    make_folder(folder);
    reopen();
  }

  /// Which waits for the merges.
  void reopen() {
    shelf.reset();
    shelf.emplace(folder);
  }

  void add(const Values& changes) {
    const Position snapshot = 10 * std::ssize(past);
    shelf->add(snapshot, [&](VolumeWriter& volume) {
      for (const auto& [key, value] : changes) volume.add({key, snapshot}, value);
    });
    past.push_back(past.back());
    Values& now = past.back();
    for (const auto& [key, value] : changes) now[key] = value;
    std::erase_if(now, [](const auto& entry) { return entry.second.empty(); });
  }

  void add_several(std::uint64_t count) {
    for (std::uint64_t number = 0; number < count; ++number) add({{key(1, number), "a row"}});
  }

  [[nodiscard]] std::vector<std::string> files() const {
    std::vector<std::string> paths;
    for (const auto& name : list_folder(folder)) paths.push_back(folder + "/" + name);
    std::ranges::sort(paths);
    return paths;
  }

  Scratch scratch;
  std::string folder = scratch / "shelf";
  std::optional<Shelf> shelf;
  std::vector<Values> past{1};
};

Listed walk(ShelfReader& reader, const KeyRange& range, std::size_t limit) {
  Listed found;
  reader.walk(range, [&](const RowKey& key, std::string_view value) {
    found.emplace_back(key, value);
    return found.size() < limit;
  });
  return found;
}

Listed walk(const Values& values, const KeyRange& range, std::size_t limit) {
  Listed found(values.lower_bound(range.first), values.upper_bound(range.last));
  if (range.backwards) std::ranges::reverse(found);
  found.resize(std::min(found.size(), limit));
  return found;
}

}  // namespace

TEST_CASE_FIXTURE(Shelved, "every snapshot reads as it was written, however it has been merged") {
  std::mt19937 random(7);  // NOLINT(*-msc*, *-random-generator-seed)
  const auto value = [&] {
    const auto size = random() % 100 == 0 ? 20'000 : random() % 900;
    return random() % 5 == 0 ? "" : std::to_string(random()).append(size, '.');
  };
  // Table 1 only grows, table 2 has a few hot rows, and table 3 is changed all over.
  std::uint64_t newest = 0;
  for (int snapshot = 0; snapshot < 75; ++snapshot) {
    Values changes;
    for (auto left = random() % 30; left > 0; --left) {
      changes[key(1, newest++)] = value();
      changes[key(2, random() % 3)] = value();
      changes[key(3, random() % 1000)] = value();
    }
    add(changes);
    if (snapshot % Shelf::merged_at_once == 7) reopen();
  }
  REQUIRE(files().size() == 5);

  const auto any_key = [&] {
    return key(random() % 5, random() % 2 == 0 ? random() % 4 : random() % 1200);
  };
  for (Position position = 0; position < 10 * std::ssize(past); position += 7) {
    const Values& values = past[position / 10];
    ShelfReader reader = shelf->as_of(position);
    for (int probe = 0; probe < 20; ++probe) {
      const RowKey one = any_key();
      const RowKey other = any_key();
      REQUIRE(reader.find(one) == (values.contains(one) ? values.at(one) : ""));
      const KeyRange range{std::min(one, other), std::max(one, other), probe % 2 == 0};
      const std::size_t limit = probe < 2 ? no_limit : 1 + (random() % 20);
      REQUIRE(walk(reader, range, limit) == walk(values, range, limit));
    }
  }
}

TEST_CASE_FIXTURE(Shelved, "a merge drops the marks of rows that came and went") {
  const auto mark = [](std::uint64_t number) { return views_layout::living_mark(key(1, number)); };
  add({{mark(1), "+"}, {mark(2), "+"}, {mark(3), "+"}});
  add({{mark(1), ""}, {mark(2), ""}});
  add({{mark(2), "+"}});
  while (past.size() <= Shelf::merged_at_once) add({});
  reopen();

  ShelfReader latest = shelf->as_of(80);
  CHECK(latest.has_living_marks());
  CHECK(walk(latest, {mark(0), mark(9)}, 9) == Listed{{mark(2), "+"}, {mark(3), "+"}});
  CHECK_FALSE(shelf->as_of(10).has_living_marks());
  const Volume merged(files().front());
  const Page branch = merged.page(merged.root().link(merged.root().entries().front()));
  CHECK(branch.link(branch.entries().front()).count == 2);
}

TEST_CASE_FIXTURE(Shelved, "what a merge left behind in a crash is cleared away") {
  add_several(1);
  const std::string first = files().front();
  const std::string bytes = *read_file(first);
  add_several(7);
  shelf.reset();
  const auto merged = files();
  replace_file(first, bytes);
  reopen();
  CHECK(files() == merged);
}

TEST_CASE_FIXTURE(Shelved, "a volume missing from among the others is damage") {
  add_several(3);
  remove_tree(files()[1]);
  CHECK_THROWS_WITH_AS(reopen(), doctest::Contains("lacks the rows after position 10"), Damage);
}

TEST_CASE_FIXTURE(Shelved, "a change to any byte of a volume is noticed") {
  add_several(1);
  const std::string path = files().front();
  const std::string sound = *read_file(path);
  for (std::size_t at = 0; at < sound.size(); ++at) {
    std::string bytes = sound;
    bytes[at] ^= 0x10;
    File(path, O_WRONLY).write_at(0, bytes);
    CHECK_THROWS_AS((reopen(), shelf->as_of(10).find(key(1, 0))), Damage);
  }
}

TEST_CASE_FIXTURE(Shelved, "damage that a merge meets stops the snapshots that follow") {
  add_several(7);
  File(files().front(), O_WRONLY).write_at(sizeof(Volume::Header), "rubbish");
  CHECK_THROWS_WITH_AS(add_several(5000), doctest::Contains("has a damaged page"), Damage);
}

}  // namespace baize::testing
