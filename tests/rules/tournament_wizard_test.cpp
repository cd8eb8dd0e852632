#include "projections/formats/formats.h"
#include "tests/support/house.h"

namespace baize::testing::tournament_wizard_test {
namespace {

using namespace formats;

TEST_CASE("proposed blinds rise from a hundredth of a stack to a twentieth of the chips, on time") {
  House house;
  for (const ProposeBlinds& asked : std::vector<ProposeBlinds>{{9, 5000, 120},
                                                               {30, 20'000, 240},
                                                               {200, 30'000, 600},
                                                               {10'000, 60'000, 4200},
                                                               {2, 1500, 30}}) {
    CAPTURE(asked.players);
    const Blinds blinds = house.see(propose_blinds, asked);
    CHECK(verdict(check(blinds)) == "accepted");
    CHECK(*blinds.steps.front().big_blind * 100 <= asked.starting_chips);

    std::int64_t big_blind = 0;
    std::int64_t played = 0;
    for (const Step& step : blinds.steps) {
      if (big_blind * 20 >= asked.players * asked.starting_chips) break;
      played += step.minutes;
      if (!step.is_break) CHECK(std::exchange(big_blind, *step.big_blind) < step.big_blind);
    }
    CHECK(std::abs(played - asked.minutes) <= blinds.steps.front().minutes);
  }
}

TEST_CASE("proposed blinds can be posted with the smallest chip") {
  House house;
  for (const Step& step : house.see(propose_blinds, {30, 10'000, 240, 15, 100, true}).steps) {
    CHECK(step.small_blind.value_or(0) % 100 == 0);
    CHECK(step.ante == step.big_blind);
  }
  CHECK(house.ask(propose_blinds, {30, 10'000, 240, 15, 7}).error().details.field ==
        "smallest_chip");
  CHECK(house.ask(propose_blinds, {30, 10'000, 6000, 1}).error().details.field == "level_minutes");
}

TEST_CASE("blinds that cannot be played are refused at the step that is wrong") {
  const Step level{20, false, 100, 200};
  const auto fault = [](const Blinds& blinds) { return check(blinds).error().details.field; };
  CHECK(fault({{{10, true}, level}}) == "blinds.steps[0].is_break");
  CHECK(fault({{level, {20, false, 300, 200}}}) == "blinds.steps[1].big_blind");
  CHECK(fault({{level, {20}}}) == "blinds.steps[1].small_blind");
}

}  // namespace
}  // namespace baize::testing::tournament_wizard_test
