#pragma once

// Every buy-in has an amount of its own, which is also its key, so the log shows which are there.

#include <map>
#include <vector>

#include "tests/outside_in/house.h"

namespace baize::testing::outside_in {

/// Each entry's id, by its amount.
using BuyIns = std::map<std::int64_t, std::string>;

struct Tally {
  static constexpr std::int64_t connections = 16;

  BuyIns acknowledged;
  std::vector<std::int64_t> unanswered;
};

std::string buy_in_request(const OpenHouse& house, std::int64_t amount);

/// Sends buy-ins on every connection, and the signal once `enough` have been acknowledged.
Tally signal_under_load(const OpenHouse& house, int signal, int enough, std::int64_t first_amount);

/// Those after a position. Throws if one is there twice.
BuyIns recorded_buy_ins(const Client& client, std::int64_t since = 0);

}  // namespace baize::testing::outside_in
