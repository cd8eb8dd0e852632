#include <doctest/doctest.h>
#include <fmt/core.h>

#include "tests/outside_in/house.h"

namespace baize::testing::outside_in::kiosk_test {
namespace {

struct Doorway : OpenHouse {
  Doorway() {
    const auto tariff = owner.post("/api/v1/hall/tariffs", R"({"name":"P","hourly_rate":600})");
    owner.post("/api/v1/hall/tables",
               fmt::format(R"({{"name":"1","tariff_id":"{}"}})", tariff.id()));
    owner.post("/api/v1/players/" + member + "/cards", R"({"number":"0042"})");
  }

  [[nodiscard]] Reply add(const std::string& name) const {
    return owner.post("/api/v1/kiosks", fmt::format(R"({{"name":"{}"}})", name));
  }
  [[nodiscard]] Client holder_of(const Reply& link) const {
    return stranger().bearing(link.data()["token"].text());
  }
  static Reply tap(const Client& kiosk, const std::string& card) {
    return kiosk.post("/api/v1/kiosk/taps", fmt::format(R"({{"card":"{}"}})", card));
  }

  std::string member = owner.post("/api/v1/players", R"({"name":"Rui Magalhaes"})").id();
};

}  // namespace

TEST_CASE_FIXTURE(Doorway, "a kiosk shows a public name, opens nothing else, and can be revoked") {
  const Reply link = add("Door");
  CHECK(add("door").outcome() == "409 name_in_use");
  const Client kiosk = holder_of(link);
  const Reply tapped = tap(kiosk, "0042");
  CHECK(tapped.data()["name"].text() == "Rui M.");
  for (const std::string& shown : {tapped.body, kiosk.get("/api/v1/kiosk").body}) {
    CHECK(shown.find("Magalhaes") == std::string::npos);
    CHECK(shown.find(member) == std::string::npos);
  }
  CHECK(kiosk.get("/api/v1/hall/monitor").outcome() == "403 forbidden");

  CHECK(owner.send("DELETE", "/api/v1/kiosks/" + link.id()).outcome() == "ok");
  CHECK(tap(kiosk, "0042").outcome() == "401 unauthenticated");
}

TEST_CASE_FIXTURE(Doorway, "ten unknown cards stop a kiosk, whatever good ones come between") {
  const Client kiosk = holder_of(add("Door"));
  for (int guess = 0; guess < 10; ++guess) {
    CHECK(tap(kiosk, "0042").outcome() == "ok");
    CHECK(tap(kiosk, fmt::format("100{}", guess)).outcome() == "404 not_found field=card");
  }
  const Reply held = tap(kiosk, "0042");
  CHECK(held.outcome() == "429 too_many_attempts");
  CHECK(held.headers.contains("retry-after"));
  CHECK(tap(holder_of(add("Bar")), "0042").outcome() == "ok");
}

}  // namespace baize::testing::outside_in::kiosk_test
