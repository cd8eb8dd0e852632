// The real server, with libfaketime turning the machine's clock.

#include <doctest/doctest.h>
#include <fmt/core.h>

#include "engine/machine/time.h"
#include "gateway/routes/table.h"
#include "tests/gateway/route_paths.h"
#include "tests/outside_in/house.h"
#include "tests/outside_in/web_socket.h"

namespace baize::testing::outside_in {
namespace {

/// A table that costs 60.00 an hour is running, and Ana has a bonus that lasts 30 days.
struct Hall : OpenHouse {
  Hall() {
    set_machine_ahead(0);
    restart({"LD_PRELOAD=/usr/$LIB/faketime/libfaketimeMT.so.1", "FAKETIME_NO_CACHE=1",
             "FAKETIME_DONT_FAKE_MONOTONIC=1", "FAKETIME_TIMESTAMP_FILE=" + path("offset")});
    owner = as("owner", {"--expires", "never"});
    const std::string tariff =
        owner.post("/api/v1/hall/tariffs", R"({"name":"Day","hourly_rate":6000})").id();
    const std::string id =
        owner.post("/api/v1/hall/tables", R"({"name":"One","tariff_id":")" + tariff + "\"}").id();
    session = "/api/v1/hall/sessions/" +
              owner.post("/api/v1/hall/tables/" + id + "/start").data()["session_id"].text();
    const Reply granted =
        owner.post(wallet + "/bonuses",
                   fmt::format(R"({{"amount":500,"reason":"A birthday","expires_at":"{}"}})",
                               to_text(real_time() + days(30))));
    REQUIRE(granted.outcome() == "ok");
  }

  void set_machine_ahead(int days) const {
    replace_file(path("offset"), fmt::format("{:+}d", days));
  }

  [[nodiscard]] bool is_held() const {
    return contains(owner.get("/api/v1/warnings").body, "clock_held");
  }
  void await_held(bool held) const {
    wait_until("the clock is looked at", [&] { return is_held() == held; });
  }
  [[nodiscard]] Json bonus() const { return owner.get(wallet).data()["bonus"]; }
  [[nodiscard]] std::int64_t seconds_played() const {
    return owner.get(session).data()["played_seconds"].number();
  }
  void await_the_meter() const {
    wait_until("the meter moves", [&, was = seconds_played()] { return seconds_played() > was; });
  }

  std::string wallet = "/api/v1/wallets/" + game.ana;
  std::string session;
};

}  // namespace

TEST_CASE_FIXTURE(Hall,
                  "a clock a year out and then put right expires nothing and stops no meter") {
  for (const int error : {365, -365}) {
    CAPTURE(error);
    set_machine_ahead(error);
    await_held(true);
    CHECK(owner.post(game.buy_ins, game.buy_in(5)).outcome() == "ok");
    CHECK(contains(ask({"clock"}), "baize clock confirm"));
    await_the_meter();

    set_machine_ahead(0);
    await_held(false);
    await_the_meter();
    CHECK(seconds_played() < 3600);
    CHECK(bonus() == 500);
  }
  CHECK(run({"clock", "confirm"}).status == 2);
}

TEST_CASE_FIXTURE(Hall, "a jump counts once it is confirmed, or as far as the time is set") {
  set_machine_ahead(40);
  await_held(true);
  CHECK(as("operator").send("PUT", "/api/v1/clock").outcome() == "403 forbidden");
  CHECK(run({"clock", "set", "tomorrow"}).status == 2);

  const Finished set = run({"clock", "set", to_text(real_time() + days(1)), "--json"});
  CHECK_FALSE(set.json()["machine_time"].is_null());
  CHECK(seconds_played() / 3600 == 24);
  CHECK(bonus() == 500);

  CHECK(run({"clock", "confirm", "--json"}).json()["machine_time"].is_null());
  CHECK_FALSE(is_held());
  CHECK(bonus() == 0);
  CHECK(run({"reconcile"}).status == 0);
}

TEST_CASE_FIXTURE(Hall, "wrong passwords under a fast clock hold nobody for longer") {
  set_machine_ahead(365);
  await_held(true);
  const auto sign_in = [&] {
    return stranger()
        .with("Content-Type", "application/json")
        .post("/api/auth/login", R"({"email":"a@example.com","password":"not the one"})");
  };
  for (int tries = 0; tries < 10; ++tries) REQUIRE(sign_in().status == 401);
  set_machine_ahead(730);
  const Reply held = sign_in();
  CHECK(held.status == 429);
  CHECK(std::stoi(held.headers.at("retry-after")) <= 900);
}

TEST_CASE_FIXTURE(Hall, "a token that is revoked or expired loses its sockets and every route") {
  const Json issued =
      owner.post("/api/v1/tokens", R"({"role":"owner","expires_in_days":1})").data();
  const Client holder = stranger().bearing(issued["token"].text());
  WebSocket view(holder, "/ws/sessions/" + game.id);
  WebSocket events(holder, "/ws/events?kind=home.bought_in");
  view.next();
  events.next();

  SUBCASE("revoked") { owner.send("DELETE", "/api/v1/credentials/" + issued["id"].text()); }
  SUBCASE("expired") { set_machine_ahead(2); }
  CHECK(view.close_code() == 1008);
  CHECK(events.close_code() == 1008);
  for (const gateway::Route& route : gateway::routes().all()) {
    if (route.access.is_open()) continue;
    INFO(route.method, " ", route.path);
    CHECK(holder.send(route.method, filled(route.path, game.id)).outcome() ==
          "401 unauthenticated");
    if (route.socket_path.empty()) continue;
    CHECK(WebSocket(holder, filled(route.socket_path, game.id)).outcome() == "401 unauthenticated");
  }
  CHECK(WebSocket(holder, "/ws/events").outcome() == "401 unauthenticated");
}

TEST_CASE_FIXTURE(Hall, "a backup is overdue after two days, until the next one is made") {
  const auto is_overdue = [&] {
    return contains(owner.get("/api/v1/warnings").body, "backup_overdue");
  };
  ask({"upkeep", "--backup-to", path("backups")});
  wait_until("the first backup is made",
             [&] { return owner.get("/api/v1/status").data()["backup"]["position"].number() > 0; });
  CHECK_FALSE(is_overdue());

  set_machine_ahead(40);
  await_held(true);
  CHECK(is_overdue());

  ask({"clock", "confirm"});
  wait_until("the new day is backed up", [&] { return !is_overdue(); });
}

}  // namespace baize::testing::outside_in
