#pragma once

#include "projections/audit.h"
#include "projections/reading.h"
#include "schemas/cage_api.h"

namespace baize::cage {

Cage cage_of(const Reading& at);
SlipView view_of(const RowSource& rows, const Slip& slip);

Outcome<CageView> show_cage(const Reading& at, const ShowCage& query);
Outcome<CounterView> show_counter(const Reading& at, const ShowCounter& query);
Outcome<SlipView> show_slip(const Reading& at, const ShowSlip& query);
Outcome<SlipPage> list_slips(const Reading& at, const ListSlips& query);

void audit_cages(Audit& audit);

}  // namespace baize::cage
