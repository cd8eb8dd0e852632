#pragma once

// Keeps each sitting's hands in the order of their numbers, however they arrive, and its stay's
// tallies in step. Times would not do: a wall clock repeats an hour every autumn.

#include <vector>

#include "projections/rows.h"
#include "schemas/feed.h"

namespace baize::feed {

inline std::int64_t sitting_of(const Hand& hand, const Part& part) {
  return part.sitting != 0 ? part.sitting : -hand.table_number - 1;
}

/// The lowest first.
std::vector<Step> steps_of(const RowSource& rows, const Sitting& sitting);

/// As it is, or as it would begin.
Stay stay_of(const RowSource& rows, FeedId feed, std::int64_t table, OutsiderId player);

// For reducers. A `sign` of -1 takes back what 1 did.

Stay& edit_stay(Rows& rows, FeedId feed, std::int64_t table, OutsiderId player);
void tally(std::vector<Tally>& tallies, Money amount, int sign);
void count_part(Rows& rows, FeedId feed, const Hand& hand, const Part& part, int sign);
void move_sitting(Rows& rows, FeedId feed, Sitting& sitting, std::int64_t table);
void teach_table(Rows& rows, FeedId feed, std::int64_t table, std::int32_t money_type);

}  // namespace baize::feed
