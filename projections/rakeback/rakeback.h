#pragma once

#include "projections/audit.h"
#include "projections/reading.h"
#include "schemas/rakeback_api.h"

namespace baize::rakeback {

/// The period that covers a day, when one has been paid.
const Period* paid_period_of(const RowSource& rows, Day day);

/// The largest payment first.
std::vector<Line> lines_of(const RowSource& rows, RakebackPeriodId period);

Outcome<PeriodPage> list_periods(const Reading& at, const ListPeriods& query);
Outcome<PeriodReport> report_period(const Reading& at, const ReportPeriod& query);

void audit_periods(Audit& audit);

}  // namespace baize::rakeback
