#pragma once

#include "projections/reading.h"
#include "schemas/tournament_api.h"

namespace baize::tournament {

inline constexpr std::size_t most_icm_players = 20;

/// Each stack's share of the prizes by the Malmuth-Harville model, summed over every order of
/// finishing. The shares add up. With 20 players it takes a good part of a second.
std::vector<Money> icm(std::span<const std::int64_t> stacks, std::span<const Money> prizes);

/// ICM goes through `at.memo`, so pass a refusal on.
Outcome<DealPreview> work_out(const Reading& at, const PreviewDeal& deal);

}  // namespace baize::tournament
