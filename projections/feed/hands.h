#pragma once

#include <vector>

#include "projections/feed/flows.h"
#include "projections/rows.h"

namespace baize::feed {

inline std::int32_t money_type_of(const Hand& hand) {
  return hand.tournament == 0 ? hand.money_type : chips;
}

inline const Hand& booked(const Played& played) { return played.versions.at(played.booked).hand; }

Money pot_of(const Hand& hand);
std::optional<Money> result_of(const Part& part);

/// One for each part. By every method they add up to the rake, unless there is no part.
std::vector<Shares> shares_of(const Hand& hand);

/// What does not add up in the version that is booked.
std::vector<Discrepancy> check_hand(const RowSource& rows, const Played& played);

}  // namespace baize::feed
