#include <doctest/doctest.h>
#include <fmt/core.h>

#include <csignal>
#include <filesystem>

#include "engine/files.h"
#include "engine/rules/hall/rules.h"
#include "events/json_writer.h"
#include "gateway/links/doorway.h"
#include "gateway/links/lamplighter.h"
#include "gateway/links/lamplighter_circuit.h"
#include "gateway/site.h"
#include "schemas/lights.h"
#include "tests/links/mosquitto.h"
#include "tests/outside_in/house.h"
#include "tests/support/faulty_disk.h"

namespace baize::testing::outside_in::lights_test {
namespace {

struct WithMosquitto {
  Mosquitto broker;
};

/// Two free tables on the two outputs of one Tasmota, which has been told to switch both off.
struct LitHall : WithMosquitto, House {
  LitHall() : House({"--manual-clock"}) {
    serve();
    owner = as("owner");
    at("20:00");
    const std::string tariff =
        owner.post("/api/v1/hall/tariffs", R"({"name":"Pool","hourly_rate":1200})").id();
    for (auto [table, number] : {std::pair(&one, 1), std::pair(&two, 2)}) {
      const auto setup = fmt::format(R"({{"name":"{}","tariff_id":"{}"}})", number, tariff);
      *table = owner.post("/api/v1/hall/tables", setup).id();
      put("tables/" + *table,
          fmt::format(R"({{"relay":"tasmota","device":"hall","channel":{}}})", number));
    }
    put("broker", fmt::format(R"({{"host":"localhost","port":{}}})", broker.port));
    REQUIRE(broker.next(2) == Words{off_1, off_2});
  }

  void at(const std::string& time) const {
    std::ignore =
        owner.with("Baize-Time", "2026-03-06T" + time + ":00Z").get("/api/auth/me").data();
  }
  void put(const std::string& path, const std::string& body) const {
    std::ignore = owner.send("PUT", "/api/v1/lights/" + path, body).data();
  }
  std::string start(const std::string& table) const {  // NOLINT(modernize-use-nodiscard)
    return owner.post("/api/v1/hall/tables/" + table + "/start", "{}").data()["session_id"].text();
  }
  void play(const std::string& session, const std::string& verb,
            const std::string& body = "{}") const {
    std::ignore = owner.post("/api/v1/hall/sessions/" + session + "/" + verb, body).data();
  }
  [[nodiscard]] std::string lamp(const std::string& table, const std::string& verb) const {
    return owner.post("/api/v1/lights/tables/" + table + "/" + verb, "{}").outcome();
  }
  [[nodiscard]] Json connection() const { return owner.get("/api/v1/lights/connection").data(); }
  void wait_for(const std::string& state) const {
    wait_until("the state is " + state, [&] { return connection()["state"] == state; });
  }
  void reopen() {
    serve();
    owner = rejoin(owner);
  }

  const std::string on_1 = "cmnd/hall/POWER1 ON";
  const std::string off_1 = "cmnd/hall/POWER1 OFF";
  const std::string on_2 = "cmnd/hall/POWER2 ON";
  const std::string off_2 = "cmnd/hall/POWER2 OFF";
  Client owner;
  std::string one;
  std::string two;
};

}  // namespace

TEST_CASE_FIXTURE(LitHall, "lamps follow play and the cleaner, and nothing is retained") {
  CHECK(owner.post("/api/v1/hall/tables/" + two + "/start?dry_run=true", "{}").outcome() == "ok");
  const std::string session = start(one);
  CHECK(broker.next(1) == Words{on_1});
  play(session, "transfer", fmt::format(R"({{"table_id":"{}"}})", two));
  CHECK(broker.next(2) == Words{off_1, on_2});
  play(session, "stop");
  CHECK(broker.next(1) == Words{off_2});

  CHECK(lamp(one, "on") == "ok");
  CHECK(broker.next(1) == Words{on_1});
  at("20:15");
  CHECK(broker.next(1) == Words{off_1});
  CHECK(broker.retained().empty());
}

TEST_CASE_FIXTURE(LitHall, "a test pulse goes over and back, and spares a table in play") {
  CHECK(lamp(two, "test?dry_run=true").starts_with("400"));
  CHECK(lamp(one, "test") == "ok");
  CHECK(broker.next(2) == Words{on_1, off_1});
  start(one);
  CHECK(lamp(one, "test") == "409 table_not_available");
  CHECK(broker.next(1) == Words{on_1});
}

TEST_CASE_FIXTURE(LitHall, "a dead broker blocks no table, and then hears only how things stand") {
  broker.kill();
  wait_for("unreachable");
  CHECK(lamp(one, "test") == "409 broker_unreachable");
  play(start(one), "stop");
  const std::string session = start(two);

  // The server is held, so that the listener has subscribed before it comes back.
  signal(SIGSTOP);
  broker.start();
  signal(SIGCONT);
  CHECK(broker.next(2) == Words{off_1, on_2});
  play(session, "stop");
  CHECK(broker.next(1) == Words{off_2});
}

TEST_CASE_FIXTURE(LitHall, "a broker that hangs is left no commands, and holds up no shutdown") {
  broker.signal(SIGSTOP);
  const std::string session = start(one);
  wait_for("no_answer");
  play(session, "transfer", fmt::format(R"({{"table_id":"{}"}})", two));
  stop();

  broker.signal(SIGCONT);
  CHECK(run({"rebuild"}).status == 0);
  CHECK(run({"replay", "--day", "2026-03-06"}).status == 0);
  reopen();
  CHECK(broker.next(2) == Words{off_1, on_2});
  play(session, "stop");
  CHECK(broker.next(1) == Words{off_2});
}

TEST_CASE_FIXTURE(LitHall, "a relay that comes back is told again what its lamps should be") {
  start(two);
  CHECK(broker.next(1) == Words{on_2});
  CHECK(connection()["relays"].size() == 0);
  broker.announce("tele/hall/LWT", "Offline");
  wait_until("both are offline",
             [&] { return connection()["relays"].each("is_online").json() == "[false,false]"; });

  broker.announce("tele/hall/LWT", "Online");
  CHECK(broker.next(2) == Words{off_1, on_2});
  CHECK(connection()["relays"].each("is_online").json() == "[true,true]");
}

TEST_CASE_FIXTURE(LitHall, "a lit lamp that is wired elsewhere goes out, and its successor on") {
  start(one);
  CHECK(broker.next(1) == Words{on_1});
  put("tables/" + one, R"({"relay":"shelly_gen1","device":"shelly1-A4"})");
  CHECK(broker.next(2) == Words{off_1, "shellies/shelly1-A4/relay/0/command on"});

  put("broker", R"({"is_active":false})");
  CHECK(connection()["state"] == "off");
}

TEST_CASE_FIXTURE(LitHall, "a broker is trusted by its certificate, and alone gets its password") {
  put("broker",
      fmt::format(R"({{"host":"127.0.0.1","port":{},"tls":true,"user":"hall"}})", broker.tls_port));
  wait_for("not_trusted");
  put("broker", fmt::format(R"({{"certificate":{}}})", json_string(broker.certificate())));
  wait_for("login_refused");
  put("broker/password", R"({"password":"sesame"})");
  CHECK(broker.next(2) == Words{off_1, off_2});
  CHECK(connection()["has_password"].json() == "true");

  broker.kill();
  wait_for("unreachable");
  broker.start();
  wait_for("connected");
  put("broker", R"({"host":"localhost"})");
  CHECK(connection()["has_password"].json() == "false");
  wait_for("not_trusted");

  CHECK_FALSE(contains(stop().err, "sesame"));
  for (const auto& file : std::filesystem::recursive_directory_iterator(data())) {
    if (!file.is_regular_file()) continue;
    CAPTURE(file.path());
    CHECK(contains(read_file(file.path()).value(), "sesame") ==
          (file.path().extension() == ".password"));
  }
}

TEST_CASE_FIXTURE(LitHall, "a lamp waits until the start of its table is on the disk") {
  stop();
  FaultyDisk disk;
  const DataDirectory directory(data());
  Engine engine(directory, {.env = disk.env()});
  gateway::Site site(engine);
  const gateway::Lamplighter lamplighter(site);
  const auto lamps = copies(engine.rows().scan(under<lights::Lamp>(), 2));
  const VenueId venue = lamps[0].venue_id;
  CHECK(broker.next(2) == Words{off_1, off_2});

  disk.hold();
  bool is_durable = false;
  Submission submission{.venue_id = venue};
  submission.commands.push_back(gateway::command_for<hall::start>(hall::Start{lamps[0].table_id}));
  engine.submit(std::move(submission), [&](const Answer&) { is_durable = true; });
  // Timers run in order, so the lamplighter has looked by then.
  bool has_looked = false;
  engine.loop().post_after(Duration{300'000}, [&] { has_looked = true; });
  engine.loop().run_until([&] { return has_looked; });
  lamplighter.circuit_of(venue)->pulse(lamps[1].table_id);
  CHECK(broker.next(2) == Words{on_2, off_2});

  disk.release();
  engine.loop().run_until([&] { return is_durable; });
  CHECK(broker.next(1) == Words{on_1});

  CHECK_FALSE(lamplighter.is_out_of_reach(venue));
  broker.kill();
  wait_until("it is out of reach", [&] { return lamplighter.is_out_of_reach(venue); });
}

}  // namespace baize::testing::outside_in::lights_test
