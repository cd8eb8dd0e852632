#include "tests/bench/scorecard.h"

#include <fmt/core.h>

namespace baize::bench {

void Scorecard::at_least(double target, std::string_view unit, std::string_view what,
                         double figure) {
  add(figure >= target, fmt::format("at least {}", target), unit, what, figure);
}

void Scorecard::at_most(double target, std::string_view unit, std::string_view what,
                        double figure) {
  add(figure <= target, fmt::format("at most {}", target), unit, what, figure);
}

void Scorecard::add(bool met, std::string_view target, std::string_view unit, std::string_view what,
                    double figure) {
  all_met_ &= met;
  lines_ += fmt::format("  {:<6} {:>9.2f} {:<5} {:<14} {}\n", met ? "met" : "MISSED", figure, unit,
                        target, what);
}

void Scorecard::print() const { fmt::print("Targets\n{}", lines_); }

}  // namespace baize::bench
