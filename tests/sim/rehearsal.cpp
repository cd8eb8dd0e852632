#include "tests/sim/rehearsal.h"

#include <fmt/core.h>

#include "tests/sim/play.h"

namespace baize::sim {

std::vector<std::string> rehearse(Stage& stage,
                                  const std::function<void(const Ask&)>& before_each) {
  std::vector<std::string> slips;
  Chance chance(1);
  int number = 0;
  for (const Play& play : plays()) {
    Performance performance(play, ++number);
    while (auto step = performance.next(chance, stage.server().engine().now())) {
      for (auto left = in_seconds(step->pause); left > 0; left -= 20) {
        stage.machine.scheduler.pass(seconds(20));
        stage.settle();
      }
      if (!step->ask) {
        if (step->is_meant_to_fail) slips.push_back(step->place + " needs what no reply gave");
        continue;
      }
      if (before_each) before_each(*step->ask);
      if (step->ask->route() && step->ask->route()->is_decided()) step->ask->key = step->place;
      const Response response = stage.call(*step->ask);
      performance.hear(response);
      if (response.refusal.has_value() != step->is_meant_to_fail)
        slips.push_back(fmt::format("{} got {:.400}", step->place, response.body));
    }
  }
  stage.check();
  return slips;
}

}  // namespace baize::sim
