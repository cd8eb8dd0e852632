#pragma once

#include <string>

#include "tests/outside_in/house.h"

namespace baize::testing::outside_in {

inline std::string ledger_of(const std::string& lines) {
  return "player_nickname,player_id,session_start_at,session_end_at,buy_in,buy_out,stack,net\n" +
         lines;
}

/// On the night of 1 March 2024, and past its midnight, Bo loses 3000 to Ana.
inline std::string friday_ledger() {
  return ledger_of(
      "Ana,ana-id,2024-03-01T20:00:00Z,2024-03-02T01:00:00Z,5000,8000,0,3000\n"
      "Bo,bo-id,2024-03-01T20:05:00Z,2024-03-02T01:00:00Z,5000,2000,0,-3000\n");
}

inline Finished import_ledger(const House& house, const std::string& ledger, Words flags = {}) {
  flags.insert(flags.begin(), {"import", "pokernow", "-", "--unit", "cents"});
  return house.run(std::move(flags), ledger);
}

}  // namespace baize::testing::outside_in
