// What takes a machine that can be slept and started again.

#include <doctest/doctest.h>

#include "engine/machine/time.h"
#include "projections/closes/closes.h"
#include "tests/sim/stage.h"

namespace baize::sim {
namespace {

struct Club {
  Club() { pass(seconds(1)); }

  void pass(Duration time) {
    stage.machine.scheduler.pass(time);
    stage.settle();
  }
  void switch_off_for(Duration time) {
    stage.stop();
    stage.machine.reboot_after(time);
    stage.start();
    pass(seconds(1));
  }
  void set_machine_ahead(Duration error) {
    stage.machine.clock_error = error;
    pass(seconds(1));
  }

  /// How far the books are ahead of the true time.
  std::int64_t lead_in_days() {
    return (stage.server().engine().now() - stage.machine.true_time()).micros / days(1).micros;
  }
  bool is_held() {
    return !data_of(stage.call({"GET", "/api/v1/clock"}))["machine_time"].is_null();
  }

  Report report;
  Stage stage{Chance(1), report, nullptr};
};

}  // namespace

TEST_CASE_FIXTURE(Club, "up to 90 days off or asleep count as real") {
  SUBCASE("off") { switch_off_for(days(89)); }
  SUBCASE("asleep") { pass(days(89)); }
  CHECK(lead_in_days() == 0);
  CHECK_FALSE(is_held());
}

TEST_CASE_FIXTURE(Club, "the nightly backup holds the close of the night") {
  for (int night = 0; night < 10; ++night) {
    stage.call({"POST", "/api/v1/players", R"({"name":"Ana"})"});
    pass(days(1));
    pass(seconds(1));
    CHECK(data_of(stage.call({"GET", "/api/v1/status"}))["backup"]["position"].number() ==
          closes::last_close(stage.server().engine().rows())->position);
  }
}

TEST_CASE_FIXTURE(Club, "after more than 90 days the books run on until a manager confirms") {
  SUBCASE("off") { switch_off_for(days(91)); }
  SUBCASE("asleep") { pass(days(91)); }
  CHECK(lead_in_days() == -91);
  CHECK(is_held());
  stage.call({"PUT", "/api/v1/clock", "{}"});
  CHECK(lead_in_days() == 0);
  CHECK_FALSE(is_held());
}

TEST_CASE_FIXTURE(Club, "a quiet spell with the server up is not time with the machine off") {
  for (int month = 0; month < 6; ++month) pass(days(30));
  switch_off_for(hours(1));
  CHECK(lead_in_days() == 0);
  CHECK_FALSE(is_held());
}

TEST_CASE_FIXTURE(Club, "a clock that is a month fast stays held through a night switched off") {
  set_machine_ahead(days(30));
  switch_off_for(days(2));
  CHECK(stage.server().engine().now() == stage.machine.true_time());
  CHECK(is_held());

  stage.machine.clock_error = {};
  switch_off_for(days(2));
  CHECK(lead_in_days() == 0);
  CHECK_FALSE(is_held());
}

TEST_CASE_FIXTURE(Club, "a machine that comes up in 1970 and then learns the time needs nobody") {
  stage.machine.clock_error = Instant{} - stage.machine.true_time();
  switch_off_for(days(2));
  CHECK(is_held());
  CHECK(stage.call({"PUT", "/api/v1/clock", "{}"}).refusal == Refusal::invalid_request);
  set_machine_ahead({});
  CHECK(lead_in_days() == 0);
  CHECK_FALSE(is_held());
}

TEST_CASE_FIXTURE(Club, "a clock that was set back stays so after a power cut") {
  stage.machine.clock_error = days(30);
  switch_off_for(hours(1));
  stage.call({"POST", "/api/v1/players", R"({"name":"Too Early"})"});
  CHECK(lead_in_days() == 30);
  set_machine_ahead({});
  stage.call({"PUT", "/api/v1/clock", "{}"});

  stage.machine.drive.crash(Mishap::power_cut);
  stage.stop();
  stage.start();
  CHECK(lead_in_days() == 0);
  CHECK_FALSE(is_held());
  CHECK(stage.call({"PUT", "/api/v1/clock", "{}"}).refusal == Refusal::clock_not_held);
}

}  // namespace baize::sim
