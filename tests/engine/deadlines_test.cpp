#include "engine/startup.h"
#include "schemas/organisation.h"
#include "tests/schemas/sample.h"
#include "tests/support/house.h"

namespace baize::sample {

constexpr std::uint16_t ring_rule = 9000;

void reduce(Rows& rows, const Stamp& stamp, const AlarmSet& event) {
  rows.edit_or_add(Alarm{event.alarm_id}).snooze = event.snooze;
  rows.put(Deadline{event.due, ring_rule, id_cast(event.alarm_id), stamp.venue_id});
}

void reduce(Rows& rows, const Stamp& stamp, const AlarmRang& event) {
  rows.edit<Alarm>(event.alarm_id).rang.push_back(stamp.at);
  rows.erase<Deadline>(stamp.at, ring_rule, id_cast(event.alarm_id));
}

}  // namespace baize::sample

namespace baize::testing {
namespace {

using namespace sample;

Outcome<Alarm> set_alarm(Context& at, const SetAlarm& command) {
  const auto id = at.new_id<AlarmId>();
  at.record(AlarmSet{id, command.due, command.snooze});
  return at.rows.get<Alarm>(id);
}

void ring(Context& at, AnyId subject) {
  const Alarm alarm = at.rows.get<Alarm>(id_cast<AlarmId>(subject));
  at.record(AlarmRang{alarm.id});
  ensure(alarm.snooze >= 0, "a rule with a bug");
  if (alarm.snooze > 0) at.record(AlarmSet{alarm.id, at.now + minutes(alarm.snooze), 0});
}

const Catalogue& with_alarms() {
  static const Catalogue extended = [] {
    auto areas = all_areas();
    areas.push_back({.events = events_of(sample::EventTypes{}),
                     .rows = rows_of(sample::RowTypes{}),
                     .deadlines = {{ring_rule, ring}}});
    return Catalogue(areas);
  }();
  return extended;
}

Lines times_rung(House& house) {
  Lines times;
  for (const auto& event : accepted(house.events({.kind = "sample.alarm_rang"})).events) {
    CHECK(event.recorded_at == event.at);
    times.push_back(to_text(event.at).substr(11, 5));
  }
  return times;
}

}  // namespace

TEST_CASE("deadlines fall due in order, each stamped with its own time, across a restart") {
  House house({.catalogue = &with_alarms()});
  house.given(set_alarm, {instant("2026-03-06T19:20:00Z")});
  house.given(set_alarm, {instant("2026-03-06T19:05:00Z"), 10});
  house.at("2026-03-06T19:04:59Z");
  CHECK(times_rung(house).empty());

  house.start();
  CHECK(house.engine().now() == instant("2026-03-06T19:04:59Z"));
  house.at("2026-03-06T19:20:00Z");
  CHECK(times_rung(house) == Lines{"19:05", "19:15", "19:20"});

  house.options.rebuild = true;
  house.start();
  house.at("2026-03-07T19:00:00Z");
  CHECK(times_rung(house).size() == 3);
  house.check_books();
}

TEST_CASE("a deadline set before, between or after the others takes its turn") {
  House house({.catalogue = &with_alarms()});
  for (const std::string minute : {"20", "40", "10", "30"})
    house.given(set_alarm, {instant("2026-03-06T19:" + minute + ":00Z")});
  house.at("2026-03-06T19:25:00Z");
  house.given(set_alarm, {instant("2026-03-06T19:26:00Z")});
  house.at("2026-03-06T19:45:00Z");
  house.given(set_alarm, {instant("2026-03-06T19:50:00Z")});
  house.at("2026-03-06T20:00:00Z");
  CHECK(times_rung(house) == Lines{"19:10", "19:20", "19:26", "19:30", "19:40", "19:50"});
}

TEST_CASE("a deadline whose rule fails is passed over, and holds up no other") {
  House house({.catalogue = &with_alarms()});
  house.given(set_alarm, {instant("2026-03-06T19:01:00Z"), -1});
  house.given(set_alarm, {instant("2026-03-06T19:02:00Z")});
  house.at("2026-03-06T20:00:00Z");
  CHECK(times_rung(house) == Lines{"19:02"});
  CHECK(accepted(house.events({.kind = "core.deadline_passed"})).events.size() == 1);
}

TEST_CASE("on the real clock a deadline falls due with nobody asking") {
  const Scratch scratch;
  REQUIRE(create_store(scratch / "data", {"The Club", "EUR", "UTC", "HQ"}));
  const auto directory = DataDirectory::try_open(scratch / "data");
  Engine engine(*directory, {.catalogue = &with_alarms()});
  const Instant due = engine.now() + Duration{50'000};
  Submission setting{.venue_id = engine.rows().get<organisation::Organisation>().venue_ids.front()};
  setting.commands.push_back(House::command(set_alarm, {due}));
  engine.submit(std::move(setting), [](const Answer&) {});

  engine.loop().run_until([&] { return engine.durable() == 4; });
  CHECK(engine.rows().scan(under<Alarm>(), 1).front()->rang == std::vector{due});
}

TEST_CASE("an event whose schema gives no sentence is still told") {
  House house({.catalogue = &with_alarms()});
  const auto id = house.given(set_alarm, {instant("2026-03-06T19:05:00Z"), 10}).id;
  CHECK(house.story(3) ==
        Lines{"alarm set: alarm id " + to_text(id) + ", due 2026-03-06T19:05:00Z, snooze 10"});
}

TEST_CASE("a release that does not know an event stops at it, and says so") {
  House house({.catalogue = &with_alarms()});
  house.given(set_alarm, {instant("2026-03-06T19:05:00Z")});
  house.options = {};
  CHECK(message_of<Damage>([&] { house.start(); }) ==
        "the event at position 4 is of kind 9000, which only a newer Baize could know. Upgrade "
        "Baize");
}

}  // namespace baize::testing
