#include "projections/lights/lights.h"

#include "engine/rules/hall/rules.h"
#include "engine/rules/lights/rules.h"
#include "projections/lights/templates.h"
#include "tests/support/till.h"

namespace baize::testing::lights_test {
namespace {

using namespace lights;

/// Tables 1 and 2 have lamps, and table 3 has none.
struct LampRoom : Till {
  LampRoom() {
    given(save_broker, {"broker.example"});
    given(wire_lamp, {one, Relay::tasmota, "hall", 1});
    given(wire_lamp, {two, Relay::tasmota, "hall", 2});
  }

  HallSessionId begin(std::optional<PackageId> package = {}) {
    return *given(hall::start, {one, {}, package}).session_id;
  }
  void wait(std::int64_t count) { engine().move_clock(engine().now() + minutes(count)); }
  /// The names of the tables whose lamps should be on.
  std::string lit() {
    std::string names;
    for (const LampView& lamp : see(show_lights, {}).lamps)
      names += lamp.is_lit ? lamp.table_name : "";
    return names;
  }

  TariffId tariff = given(hall::add_tariff, {"Plain", cents(6000)}).id;
  HallTableId one = given(hall::add_table, {"1", tariff}).id;
  HallTableId two = given(hall::add_table, {"2", tariff}).id;
  HallTableId three = given(hall::add_table, {"3", tariff}).id;
  PackageId frame = given(hall::add_package, {"Frame", 20, cents(500)}).id;
};

/// Such as "topic bad_text".
template <class Reply>
std::string fault_in(const Outcome<Reply>& outcome) {
  if (outcome) return "none";
  const Details& details = outcome.error().details;
  return fmt::format("{} {}", details.field.value(), name_of(details.cause.value()));
}

}  // namespace

TEST_CASE_FIXTURE(LampRoom, "a lamp is lit for as long as there is play on its table") {
  const auto session = begin();
  CHECK(lit() == "1");
  given(hall::pause_session, {session});
  CHECK(lit() == "1");
  given(hall::resume_session, {session});
  given(hall::transfer_session, {session, two});
  CHECK(lit() == "2");
  wait(5);
  given(hall::stop, {session});
  CHECK(lit().empty());
  given(hall::reopen, {session});
  CHECK(lit() == "2");
  given(hall::force_end, {session, "Walked out"});
  CHECK(lit().empty());
  check_books();
}

TEST_CASE_FIXTURE(LampRoom, "a lamp goes out at zero, until more time is sold or metered") {
  const auto session = begin(frame);
  wait(19);
  CHECK(lit() == "1");
  wait(1);
  CHECK(lit().empty());
  given(hall::sell_package, {session, frame});
  CHECK(lit() == "1");
  wait(20);
  CHECK(lit().empty());
  given(hall::start_meter, {session});
  CHECK(lit() == "1");
}

TEST_CASE_FIXTURE(LampRoom, "a venue can have its lamps dark in a pause, and lit past zero") {
  given(save_broker, {.dark_when_paused = true, .lit_past_zero = true});
  const auto session = begin(frame);
  given(hall::pause_session, {session});
  CHECK(lit().empty());
  given(hall::resume_session, {session});
  wait(30);
  CHECK(lit() == "1");
}

TEST_CASE_FIXTURE(LampRoom, "a lamp lit by hand goes out by hand, by itself, or after play") {
  given(light_lamp, {one});
  given(light_lamp, {two, 40});
  wait(14);
  CHECK(lit() == "12");
  wait(1);
  CHECK(lit() == "2");
  given(put_out_lamp, {two});
  CHECK(lit().empty());

  given(light_lamp, {one});
  given(light_lamp, {two});
  const auto session = begin();
  CHECK(verdict(when(put_out_lamp, {one})) == "table_not_available");
  CHECK(verdict(when(light_lamp, {one})) == "table_not_available");
  given(hall::transfer_session, {session, two});
  given(hall::stop, {session});
  CHECK(lit().empty());
  given(light_lamp, {two});
  CHECK(lit() == "2");
  check_books();
}

TEST_CASE_FIXTURE(LampRoom, "an output switches one table, and a table may have no lamp") {
  CHECK(verdict(when(light_lamp, {three})) == "no_lamp");
  CHECK(verdict(when(remove_lamp, {three})) == "no_lamp");
  CHECK(verdict(when(wire_lamp, {three, Relay::tasmota, "hall", 1})) == "name_in_use");
  given(wire_lamp, {one, Relay::tasmota, "hall", 1});
  given(remove_lamp, {one});
  CHECK(given(wire_lamp, {three, Relay::tasmota, "hall", 1}).topic == "cmnd/hall/POWER1");
  begin();
  CHECK(lit().empty());
}

TEST_CASE_FIXTURE(LampRoom, "a broker is a bare host, and its certificate holds no key") {
  CHECK(given(save_broker, {"fd00::7"}).address.port == 1883);
  CHECK(fault_in(when(save_broker, {"mqtt://broker.example"})) == "host bad_text");
  CHECK(fault_in(when(save_broker, {"broker.example:1883"})) == "host bad_text");
  CHECK(fault_in(when(save_broker, {.certificate = "ca.pem"})) == "certificate bad_text");
  CHECK(fault_in(when(save_broker, {.certificate = "-----BEGIN EC PRIVATE KEY-----"})) ==
        "certificate not_allowed");
}

TEST_CASE("each kind of relay is spoken to in its own words, and counts its outputs its own way") {
  const auto words = [](Relay relay) {
    const Wiring wiring{relay, "bar", 2};
    const auto [topic, on, off] = switch_of(wiring, "1");
    const auto greeting = greeting_of(wiring, "1").value();
    return Lines{fault_in(check_wiring(wiring)), topic, on, off, greeting.topic, greeting.payload};
  };
  CHECK(words(Relay::tasmota) ==
        Lines{"none", "cmnd/bar/POWER2", "ON", "OFF", "tele/bar/LWT", "Online"});
  CHECK(words(Relay::shelly_gen1) ==
        Lines{"none", "shellies/bar/relay/1/command", "on", "off", "shellies/bar/online", "true"});
  CHECK(words(Relay::shelly_plus) ==
        Lines{"none", "bar/rpc",
              R"({"id":1,"src":"baize","method":"Switch.Set","params":{"id":1,"on":true}})",
              R"({"id":1,"src":"baize","method":"Switch.Set","params":{"id":1,"on":false}})",
              "bar/online", "true"});
}

TEST_CASE("a name is never a wildcard, a level, a placeholder or the end of a JSON string") {
  const Templates templates{"{table}/set", R"({"at":"{table}","by":"{device}"})", "0"};
  const Wiring wiring{Relay::custom, R"(a"{table})", 1, templates};
  CHECK(fault_in(check_wiring(wiring)) == "none");
  const Switch relay = switch_of(wiring, R"($+/#"\{index}台)");
  CHECK(relay.topic == "%24%2B%2F%23%22%5C%7Bindex%7D%E5%8F%B0/set");
  CHECK(relay.on == R"({"at":"$+/#\"\\{index}台","by":"a\"{table}"})");
}

TEST_CASE("wiring that could misfire is refused, with the field at fault") {
  const auto device = [](const std::string& name) {
    return fault_in(check_wiring({Relay::shelly_plus, name, 1}));
  };
  for (const auto* name : {"+", "hall/#", "$SYS", "a\nb"}) CHECK(device(name) == "device bad_text");
  CHECK(device("hall/north") == "none");

  const auto custom = [](const Templates& templates) {
    return fault_in(check_wiring({Relay::custom, std::string(100, 'a'), 1, templates}));
  };
  CHECK(custom({"lamps/+", "1", "0"}) == "topic bad_text");
  CHECK(custom({"lamps/{tabel}", "1", "0"}) == "topic bad_text");
  CHECK(custom({"{device}/{device}", "1", "0"}) == "topic too_long");
  CHECK(custom({"lamps", R"({"at":{table}})", "0"}) == "on bad_text");
  CHECK(custom({"lamps", "1", R"({"at":"\{table}"})"}) == "off bad_text");
  CHECK(custom({"lamps", "toggle", "toggle"}) == "off not_allowed");
  CHECK(custom({"lamps", "1", "0", "state"}) == "online missing");
  CHECK(custom({"lamps", "1", "0", "#", "up"}) == "online_topic bad_text");
  CHECK(custom({"lamps", "1", "0", "lamps", "1"}) == "online_topic not_allowed");
  CHECK(fault_in(check_wiring({Relay::custom, "a", 1})) == "templates missing");
}

}  // namespace baize::testing::lights_test
