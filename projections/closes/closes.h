#pragma once

#include "projections/reading.h"
#include "schemas/closes_api.h"

namespace baize::closes {

/// The latest, or the latest before a day.
const Close* last_close(const RowSource& rows, std::optional<Day> before = {});
Outcome<const Close*> find_close(const RowSource& rows, Day day);

Outcome<ClosePage> list_closes(const Reading& at, const ListCloses& query);

}  // namespace baize::closes
