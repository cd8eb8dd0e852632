#include "tests/bench/drive/cage.h"

#include <fmt/core.h>

#include <stdexcept>

namespace baize::bench {

Cage::Cage(Club& club, std::vector<std::string> players)
    : club_(club),
      target_{club.port(), club.token(), "/api/v1/cash/cage/sales", std::move(players)},
      expected_cash_(cash()) {}

Tally Cage::sell(const Pace& pace) {
  Tally tally = buy_in_under_load(target_, pace);
  expected_cash_ += tally.amount;
  return tally;
}

void Cage::check_cash() {
  if (const std::int64_t found = cash(); found != expected_cash_) {
    throw std::runtime_error(fmt::format("the cage has {}, and not {}", found, expected_cash_));
  }
}

std::int64_t Cage::cash() { return club_.call("GET", "/api/v1/cash/cage")["cash"]; }

}  // namespace baize::bench
