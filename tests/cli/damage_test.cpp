// Every file of a stopped directory, damaged in every way, under the real program.

#include <doctest/doctest.h>

#include <algorithm>
#include <filesystem>

#include "tests/outside_in/house.h"
#include "tests/support/tampering.h"

namespace baize::testing::outside_in {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t page = 4096;

struct Harm {
  const char* name;
  /// Null deletes the file.
  void (*change)(std::string& bytes);
};

constexpr std::array harms{
    Harm{"deleted", nullptr},
    Harm{"emptied", [](std::string& bytes) { bytes.clear(); }},
    Harm{"cut in half", [](std::string& bytes) { bytes.resize(bytes.size() / 2); }},
    Harm{"with a page zeroed",
         [](std::string& bytes) {
           const std::size_t start = bytes.size() / 2 / page * page;
           std::fill_n(&bytes[start], std::min(page, bytes.size() - start), '\0');
         }},
    Harm{"with a bit flipped", [](std::string& bytes) { bytes[bytes.size() * 3 / 4] ^= 2; }},
};

/// Books that were served and stopped a few times, so that each database has several files.
struct Stopped : OpenHouse {
  Stopped() : OpenHouse({"--manual-clock"}) {
    REQUIRE(owner.with("Baize-Time", "2026-03-06T20:00:00Z").get(game.path).outcome() == "ok");
    for (int night = 0; night < 3; ++night) {
      for (int player = 0; player < 30; ++player) {
        const std::string name = std::to_string((night * 100) + player);
        REQUIRE(
            owner.post(game.path + "/players", R"({"name":"Player )" + name + "\"}").outcome() ==
            "ok");
      }
      REQUIRE(owner.post("/api/v1/batch", batch_of(Words(60, game.batched_buy_in(night + 1))))
                  .outcome() == "ok");
      REQUIRE(owner.get("/api/v1/checkpoint").outcome() == "ok");
      restart();
    }
    REQUIRE(owner.send("PUT", "/api/v1/upkeep", R"({"keep":7})").outcome() == "ok");
    const Json issued = owner.post("/api/v1/tokens", R"({"role":"manager"})").data();
    revoked = stranger().bearing(issued["token"].text());
    REQUIRE(owner.send("DELETE", "/api/v1/credentials/" + issued["id"].text()).outcome() == "ok");

    for (const std::string& path :
         {game.path, game.path + "?as_of=120", std::string("/api/v1/events?limit=500"),
          std::string("/api/v1/journal/balances"), std::string("/api/v1/players?limit=100"),
          std::string("/api/v1/checkpoint")})
      answers[path] = without_places(owner.get(path).data().json());
    stop();
    fs::copy(data(), path("sound"), fs::copy_options::recursive);
  }

  /// Where an event came from is in the audit log, which may be set aside.
  static std::string without_places(std::string json) {
    for (std::size_t at = 0; (at = json.find(R"("from":{)", at)) != std::string::npos;)
      json.replace(at, json.find('}', at) + 1 - at, R"("from":null)");
    return json;
  }

  /// False when it was refused.
  bool try_with(const std::string& file, const Harm& harm) {
    fs::remove_all(data());
    fs::copy(path("sound"), data(), fs::copy_options::recursive);
    const std::string damaged = data() + "/" + file;
    harm.change ? edit_file(damaged, harm.change) : remove_tree(damaged);
    const std::string entry = data() + "/" + file.substr(0, file.find('/'));
    const auto check_refusal = [&](const std::string& message) {
      INFO(message);
      CHECK(contains(message, entry));
      CHECK((contains(message, "`baize ") || contains(message, "backup") ||
             contains(message, "Upgrade")));
    };

    try {
      serve();
    } catch (const std::runtime_error&) {
      const Finished refused = wait();
      CHECK(refused.status == 3);
      check_refusal(refused.err);
      return false;
    }
    bool is_right = true;
    for (const auto& [path, expected] : answers) {
      const auto reply = rejoin(owner).get(path);
      if (reply.status == 200) {
        CHECK_MESSAGE((without_places(reply.data().json()) == expected), path);
      } else {
        is_right = false;
        check_refusal(Json::parse(reply.body)["error"]["message"].text());
      }
    }
    CHECK(rejoin(revoked).get(game.path).status == 401);
    const bool has_trail = contains(rejoin(owner).get("/api/v1/audit-log").body, "/api/v1/upkeep");
    const std::string log = stop().err;
    CHECK((has_trail || contains(log, "the audit log is damaged, and was set aside")));
    return is_right;
  }

  Client revoked = stranger();
  std::map<std::string, std::string> answers;
};

}  // namespace

TEST_CASE_FIXTURE(Stopped,
                  "any one damaged file gives the right answers, or its name and a way out") {
  int right = 0;
  int refused = 0;
  for (const auto& entry : fs::recursive_directory_iterator(path("sound"))) {
    if (!entry.is_regular_file()) continue;
    const std::string file = fs::relative(entry.path(), path("sound"));
    for (const Harm& harm : harms) {
      if (harm.change && entry.file_size() == 0) continue;
      INFO(file, " ", std::string(harm.name));
      ++(try_with(file, harm) ? right : refused);
    }
  }
  MESSAGE(right, " gave the right answers, and ", refused, " were refused");
  CHECK(right > 0);
  CHECK(refused > 0);
}

}  // namespace baize::testing::outside_in
