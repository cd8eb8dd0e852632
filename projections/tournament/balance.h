#pragma once

#include "projections/reading.h"
#include "schemas/tournament_api.h"

namespace baize::tournament {

std::int64_t free_seats(const Tournament& tournament, const Totals& totals);
/// Whether everyone who wants a seat would fit with one table fewer.
bool has_table_to_spare(const Tournament& tournament, const Totals& totals);
/// Whether two tables differ by two players or more.
bool is_unbalanced(const Tournament& tournament, const Totals& totals);

/// Without a move, which needs the button.
Advice advice_for(const RowSource& rows, const Tournament& tournament);
Outcome<Advice> advise_balance(const Reading& at, const AdviseBalance& query);

}  // namespace baize::tournament
