#include <doctest/doctest.h>
#include <fmt/core.h>

#include <csignal>
#include <filesystem>
#include <fstream>

#include "tests/outside_in/load.h"

namespace baize::testing::outside_in {
namespace {

namespace fs = std::filesystem;

constexpr auto unshare = "/usr/bin/unshare";

bool can_mount() {
  return Process(unshare, {"-rm", "mount", "-t", "tmpfs", "none", "/tmp"}, "", {}).wait().status ==
         0;
}

/// 256 MiB, mounted where only a child can see it, and reached through that child's root.
class SmallDisk {
 public:
  SmallDisk() { keeper_.first_line(); }

  [[nodiscard]] std::string operator/(const std::string& name) const {
    return fmt::format("/proc/{}/root{}{}", keeper_.id(), place_ / "", name);
  }

  void fill(std::size_t but_for = 0) const {
    const std::string block(4096, 'x');
    std::ofstream ballast(*this / "ballast");
    while (fs::space(*this / "").available > but_for) ballast << block << std::flush;
  }
  void clear() const { fs::remove(*this / "ballast"); }

 private:
  Scratch place_;
  Process keeper_{unshare,
                  {"-rm", "sh", "-c",
                   "mount -t tmpfs -o size=256m none $0 && echo && exec sleep 1h", place_ / ""},
                  "",
                  {}};
};

struct Cramped : SmallDisk, OpenHouse {
  Cramped() {
    stop();
    fs::copy(data(), *this / "data", fs::copy_options::recursive);
    fs::remove_all(data());
    fs::create_directory_symlink(*this / "data", data());
    reopen();
  }

  /// Its outcome, or "down" while the server is opening the books again.
  [[nodiscard]] std::string buy_in(std::int64_t amount) const try {
    return owner.keyed(std::to_string(amount)).post(game.buy_ins, game.buy_in(amount)).outcome();
  } catch (const HungUp&) {
    return "down";
  }

  void await(std::int64_t amount, const std::string& outcome) const {
    wait_until("a buy-in gets " + outcome, [&] { return buy_in(amount) == outcome; });
  }
};

}  // namespace

TEST_SUITE_BEGIN("a disk of its own" * doctest::skip(!can_mount()));

TEST_CASE_FIXTURE(Cramped, "on a full disk writes get 507, reads go on, and room ends it") {
  REQUIRE(buy_in(100) == "ok");
  fill();
  wait_until("staff are warned",
             [&] { return contains(owner.get("/api/v1/warnings").body, "disk_full"); });
  CHECK(buy_in(20) == "507 disk_full");
  CHECK(buy_in(100) == "ok");
  CHECK(chips_taken() == 100);
  CHECK(owner.get("/api/v1/reports/trial-balance").outcome() == "ok");
  CHECK(contains(ask({"status"}), "the disk is full"));

  SUBCASE("with the server up") {}
  SUBCASE("through a kill") {
    signal(SIGKILL);
    wait();
    reopen();
    CHECK(buy_in(20) == "507 disk_full");
    CHECK(chips_taken() == 100);
  }
  clear();
  await(20, "ok");
  CHECK(chips_taken() == 120);
  CHECK(run({"verify"}).status == 0);
}

TEST_CASE_FIXTURE(Cramped, "a disk that fills under the server's own writes loses nothing") {
  REQUIRE(buy_in(1) == "ok");
  fill(140 << 20);
  std::int64_t acknowledged = 1;
  const std::string batch = batch_of(Words(10'000, game.batched_buy_in(1)));
  const auto send = [&] {
    return owner.keyed(fmt::format("after {}", acknowledged))
        .post("/api/v1/batch", batch)
        .outcome();
  };
  std::string outcome;
  while ((outcome = send()) == "ok") acknowledged += 10'000;
  CHECK(outcome == "507 disk_full");
  CHECK(acknowledged > 1);
  CHECK(chips_taken() == acknowledged);
  restart();
  CHECK(chips_taken() == acknowledged);
}

TEST_SUITE_END();

}  // namespace baize::testing::outside_in
