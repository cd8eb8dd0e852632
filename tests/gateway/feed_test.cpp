#include <doctest/doctest.h>

#include "tests/outside_in/house.h"
#include "tests/outside_in/stored.h"

namespace baize::testing::outside_in {
namespace {

struct Platform : OpenHouse {
  std::string id =
      owner
          .post("/api/v1/feeds",
                R"({"name":"Online","currencies":[{"money_type":2,"currency":"JPY"}]})")
          .id();
  std::string path = "/api/v1/feeds/" + id;
  Client sender = as("feed", {"--feed", id});
};

}  // namespace

TEST_CASE_FIXTURE(Platform, "a feed's token reports to its own feed, and keys tell top-ups apart") {
  const std::string top_up = R"({"playerId":1,"tableId":7,"isTopUp":true,"seatAmount":100})";
  for (const char* key : {"a", "b", "a"})
    CHECK(sender.keyed(key).post(path + "/events/OnPlayerSeatedDown", top_up).outcome() == "ok");
  CHECK(owner.get(path + "/report").data()["bought_in"] == 200);

  const std::string other =
      "/api/v1/feeds/" + owner.post("/api/v1/feeds", R"({"name":"Other"})").id();
  CHECK(sender.post(other + "/events/OnPlayerSeatedDown", top_up).outcome() == "403 forbidden");
  CHECK(sender.post(path + "/events/OnGameDone", "{").outcome() ==
        "400 invalid_request field=body cause=not_json");
  CHECK(owner.post("/api/v1/tokens", R"({"role":"feed"})").data()["expires_at"].is_null());
  CHECK(owner.post("/api/v1/tokens", R"({"role":"manager","feed_id":")" + id + "\"}").status ==
        400);
}

TEST_CASE_FIXTURE(Platform, "cards, histories and unknown fields are kept, for auditors alone") {
  sender.post(
      path + "/events/OnGameDone",
      R"({"gameId":5,"moneyType":2,"totalRake":30,"gameType":72,"novel":{"x":["Quokka"]},"participations":[)"
      R"({"playerId":918273645,"externalId":"Wombat","pocketCards":"31;28;47"}]})");
  sender.post(path + "/events/OnGameHistoryDone", R"({"gameId":5,"events":"GS 5 wsi|DL 1 4 5"})");

  const Json kept = as("auditor").get(path + "/hands/5/particulars").data();
  CHECK(kept["versions"][0]["parts"][0]["pocket_cards"] == "31;28;47");
  CHECK(kept["versions"][0]["hand"]["game_type"] == 72);
  CHECK(kept["versions"][0]["hand"]["other"].json() == R"({"novel":{"x":["Quokka"]}})");
  CHECK(kept["history"][0]["events"] == "GS 5 wsi|DL 1 4 5");
  CHECK(contains(owner.get(path + "/rake?format=csv").body, R"("JPY",,1,30,)"));

  const std::string shown = owner.get("/api/v1/events").body + owner.get(path + "/hands/5").body +
                            ask({"export", "events"});
  stop();
  const std::string stored = everything_in(data());
  for (const char* secret : {"31;28;47", "Quokka", "GS 5 wsi"})
    CHECK_FALSE(contains(shown + stored, secret));
  for (const char* personal : {"918273645", "Wombat"}) CHECK_FALSE(contains(stored, personal));
}

}  // namespace baize::testing::outside_in
