#include <doctest/doctest.h>
#include <fmt/core.h>

#include "tests/outside_in/house.h"

namespace baize::testing::outside_in::terminal_test {
namespace {

std::string cookie_set_by(const Reply& reply) {
  const std::string& cookie = reply.headers.at("set-cookie");
  return cookie.substr(0, cookie.find(';'));
}

/// A terminal that a manager has shared, and two operators with PINs.
struct FrontDesk : OpenHouse {
  [[nodiscard]] Client browser(const std::string& cookies) const {
    return stranger().with("Cookie", cookies).with("Baize-Csrf", "1");
  }
  [[nodiscard]] Client desk(const std::string& session = "") const {
    return browser(terminal + "; " + session);
  }

  std::string take_on(const std::string& name, const std::string& role, const std::string& pin) {
    std::string id =
        owner
            .post("/api/v1/users",
                  fmt::format(R"({{"email":"{}@example.com","role":"{}"}})", name, role))
            .id();
    REQUIRE(owner.send("PUT", "/api/v1/users/" + id + "/pin", R"({"pin":")" + pin + "\"}").status ==
            200);
    return id;
  }
  void change(const std::string& user, std::string_view fields) {
    REQUIRE(owner.send("PUT", "/api/v1/users/" + user, fields).status == 200);
  }
  [[nodiscard]] std::string session_by_link(const std::string& user) const {
    const auto token = owner.post("/api/v1/users/" + user + "/links").data()["token"].text();
    return cookie_set_by(stranger().post("/api/auth/link", R"({"token":")" + token + "\"}"));
  }

  static Reply type_pin(const Client& on, const std::string& user, const std::string& pin) {
    return on.post("/api/auth/pin", fmt::format(R"({{"user_id":"{}","pin":"{}"}})", user, pin));
  }
  [[nodiscard]] std::string unlock(const std::string& user, const std::string& pin) const {
    return cookie_set_by(type_pin(desk(), user, pin));
  }
  [[nodiscard]] std::string names() const {
    return desk().get("/api/auth/terminal").data()["staff"].each("email").json();
  }

  std::string mia = take_on("mia", "manager", "9999");
  std::string ana = take_on("ana", "operator", "1111");
  std::string bo = take_on("bo", "operator", "2222");
  std::string mias_session = session_by_link(mia);
  std::string terminal =
      cookie_set_by(browser(mias_session).send("PUT", "/api/v1/terminal", R"({"name":"Bar"})"));
};

TEST_CASE_FIXTURE(FrontDesk, "a PIN makes a terminal one person's, in the books and the log") {
  CHECK(desk(mias_session).get("/api/auth/me").data()["on_terminal"].json() == "true");
  restart();
  CHECK(names() == R"(["mia@example.com","ana@example.com","bo@example.com"])");
  const Client anas = desk(unlock(ana, "1111"));
  CHECK(desk(mias_session).get("/api/auth/me").status == 401);
  CHECK(anas.send("PUT", "/api/v1/venue/kinds", "{}").outcome() == "403 forbidden");
  CHECK(anas.send("DELETE", "/api/v1/terminal").outcome() == "403 forbidden");
  CHECK(anas.post(game.buy_ins, game.buy_in(500)).outcome() == "ok");
  CHECK(owner.get("/api/v1/events?actor_id=" + ana).data()["events"].size() == 1);
  CHECK(
      owner.get("/api/v1/audit-log?kind=sign_in&actor_id=" + ana).data()["entries"][0]["action"] ==
      "POST /api/auth/pin");

  anas.post("/api/auth/logout");
  CHECK(anas.get("/api/auth/me").status == 401);
}

TEST_CASE_FIXTURE(FrontDesk, "a PIN and its session are useless from any other device") {
  CHECK(type_pin(stranger(), ana, "1111").outcome() == "401 unauthenticated");
  const std::string bos_phone = session_by_link(bo);
  CHECK(type_pin(browser(bos_phone), ana, "1111").outcome() == "401 unauthenticated");
  CHECK(browser(bos_phone).send("PUT", "/api/v1/terminal", R"({"name":"Mine"})").status == 403);
  CHECK(stranger().get("/api/auth/terminal").data()["staff"].size() == 0);
  CHECK(browser(unlock(ana, "1111")).get("/api/auth/me").status == 401);
  CHECK(stranger().bearing(terminal.substr(terminal.find('=') + 1)).get("/api/auth/me").status ==
        401);
}

TEST_CASE_FIXTURE(FrontDesk, "a short PIN is no owner's, though it was set before they were one") {
  const std::string too_short = "400 invalid_request field=pin cause=too_short limit=8";
  change(ana, R"({"role":"owner"})");
  CHECK(type_pin(desk(), ana, "1111").outcome() == too_short);
  CHECK(owner.send("PUT", "/api/v1/users/" + ana + "/pin", R"({"pin":"1234567"})").outcome() ==
        too_short);
  CHECK(type_pin(desk(), take_on("cy", "owner", "12345678"), "12345678").outcome() == "ok");
}

TEST_CASE_FIXTURE(FrontDesk, "five wrong PINs hold that person, and nobody else") {
  for (int wrong = 0; wrong < 5; ++wrong)
    CHECK(type_pin(desk(), ana, "2222").outcome() == "403 wrong_pin");
  CHECK(type_pin(desk(), ana, "1111").outcome() == "429 too_many_attempts");
  CHECK(type_pin(desk(), bo, "2222").outcome() == "ok");
}

TEST_CASE_FIXTURE(FrontDesk, "a terminal is not for the disabled, nor for another venue's staff") {
  const Client anas = desk(unlock(ana, "1111"));
  const std::string porto =
      owner.post("/api/v1/venues", R"({"name":"Porto","code":"OPO","zone":"UTC"})").id();
  change(ana, R"({"disabled":true})");
  change(bo, R"({"venue_ids":[")" + porto + "\"]}");

  CHECK(anas.get("/api/auth/me").status == 401);
  CHECK(names() == R"(["mia@example.com"])");
  CHECK(type_pin(desk(), ana, "1111").outcome() == "404 not_found field=user_id");
  CHECK(type_pin(desk(), bo, "2222").outcome() == "404 not_found field=user_id");
}

TEST_CASE_FIXTURE(FrontDesk, "an operator's PIN approves nothing") {
  const auto body =
      fmt::format(R"({{"user_id":"{}","pin":"2222","path":"/x","idempotency_key":"k"}})", bo);
  CHECK(desk(unlock(ana, "1111")).post("/api/v1/approvals", body).status == 404);
}

TEST_CASE_FIXTURE(FrontDesk, "one person's command is refused under the next person's cookie") {
  const Client bos = desk(unlock(bo, "2222"));
  const auto before = position();
  CHECK(bos.with("Baize-Actor", ana).post(game.buy_ins, game.buy_in(500)).status == 401);
  CHECK(position() == before);
  CHECK(bos.with("Baize-Actor", bo).post(game.buy_ins, game.buy_in(500)).outcome() == "ok");
}

TEST_CASE_FIXTURE(FrontDesk, "a terminal and its session end together") {
  const Client anas = desk(unlock(ana, "1111"));
  SUBCASE("when an owner revokes it") {
    for (const Json& listed : owner.get("/api/v1/credentials").data()["credentials"].items()) {
      if (listed["name"] == "Bar")
        owner.send("DELETE", "/api/v1/credentials/" + listed["id"].text());
    }
  }
  SUBCASE("when a manager stops sharing it") {
    desk(unlock(mia, "9999")).send("DELETE", "/api/v1/terminal");
  }
  SUBCASE("when whoever shared it is disabled") { change(mia, R"({"disabled":true})"); }
  CHECK(anas.get("/api/auth/me").status == 401);
  CHECK(type_pin(desk(), ana, "1111").outcome() == "401 unauthenticated");
}

}  // namespace
}  // namespace baize::testing::outside_in::terminal_test
