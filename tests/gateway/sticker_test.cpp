#include <doctest/doctest.h>
#include <fmt/core.h>

#include "tests/outside_in/house.h"

namespace baize::testing::outside_in::sticker_test {
namespace {

/// A table in play, and a phone that has scanned its sticker.
struct Guest {
  Guest(const OpenHouse& house, const std::string& name, std::size_t place) {
    const Client& owner = house.owner;
    const auto tariff = owner.post("/api/v1/hall/tariffs",
                                   fmt::format(R"({{"name":"{}","hourly_rate":600}})", name));
    table = owner
                .post("/api/v1/hall/tables",
                      fmt::format(R"({{"name":"{}","tariff_id":"{}"}})", name, tariff.id()))
                .id();
    owner.post("/api/v1/hall/tables/" + table + "/start", "{}");
    owner.post("/api/v1/stickers", R"({"table_id":")" + table + "\"}");
    const Json listed = owner.get("/api/v1/stickers").data()["stickers"][place];
    path = "/api/v1/stickers/" + listed["sticker_id"].text();
    token = listed["token"].text();
    phone = house.stranger().bearing(token);
  }

  std::string table;
  std::string path;
  std::string token;
  Client phone;
};

struct TwoTables : OpenHouse {
  Guest one{*this, "One", 0};
  Guest two{*this, "Two", 1};
  std::string cola = R"({"lines":[{"item_id":")" +
                     owner.post("/api/v1/items", R"({"name":"Cola","price":300})").id() + "\"}]}";
};

}  // namespace

TEST_CASE_FIXTURE(TwoTables, "a sticker opens its own table's page and nothing else") {
  CHECK(one.phone.get(one.path + "/menu").data()["table"].text() == "One");
  CHECK(one.phone.post(one.path + "/orders", cola).outcome() == "ok");
  CHECK(one.phone.get(two.path + "/menu").outcome() == "403 forbidden");
  CHECK(one.phone.post(two.path + "/orders", cola).outcome() == "403 forbidden");
  CHECK(one.phone.get(one.path + "/menu?as_of=1").status == 403);
  CHECK(one.phone.get("/api/v1/orders").outcome() == "401 unauthenticated");
  CHECK(one.phone.get("/api/v1/invoices/" + one.table + "/receipt").outcome() == "403 forbidden");

  const std::string spliced =
      two.token.substr(0, two.token.find('.')) + one.token.substr(one.token.find('.'));
  CHECK(stranger().bearing(spliced).get(two.path + "/menu").outcome() == "401 unauthenticated");
}

TEST_CASE_FIXTURE(TwoTables, "no shared link stands in for a sticker") {
  const std::string sticker = one.token.substr(0, one.token.find('.'));
  CHECK(owner.post("/api/v1/shared-links", R"({"subject_id":")" + sticker + "\"}").status == 404);

  const Client link = link_to(game.id, owner);
  CHECK(link.post(one.path + "/orders", cola).outcome() == "403 forbidden");
  CHECK(link.post("/api/v1/stickers/" + game.id + "/orders", cola).status == 404);
}

TEST_CASE_FIXTURE(TwoTables, "a sticker works after a restart, until it is revoked") {
  restart();
  CHECK(rejoin(one.phone).post(one.path + "/orders", cola).outcome() == "ok");
  CHECK(owner.send("DELETE", one.path).outcome() == "ok");
  CHECK(rejoin(one.phone).post(one.path + "/orders", cola).outcome() == "401 unauthenticated");
}

TEST_CASE_FIXTURE(TwoTables, "a sticker takes twenty orders, and holds up no other") {
  for (int sent = 0; sent < 20; ++sent)
    REQUIRE(one.phone.post(one.path + "/orders", cola).status == 200);
  const Reply refused = one.phone.post(one.path + "/orders", cola);
  CHECK(refused.outcome() == "429 too_many_attempts");
  CHECK(refused.headers.contains("retry-after"));
  CHECK(two.phone.post(two.path + "/orders", cola).outcome() == "ok");
}

TEST_CASE_FIXTURE(TwoTables, "an order that a phone sends again is placed once") {
  const Client keyed = one.phone.keyed("first");
  CHECK(keyed.post(one.path + "/orders", cola).body == keyed.post(one.path + "/orders", cola).body);
  CHECK(two.phone.keyed("first").post(two.path + "/orders", cola).outcome() == "ok");
  CHECK(owner.get("/api/v1/orders").data()["orders"].size() == 2);
}

}  // namespace baize::testing::outside_in::sticker_test
