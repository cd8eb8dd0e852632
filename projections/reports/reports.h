#pragma once

#include "projections/reading.h"
#include "schemas/reports_api.h"

namespace baize::reports {

// money.cpp
Outcome<RakeReport> report_rake(const Reading& at, const ReportRake& query);
Outcome<LargeCashReport> report_large_cash(const Reading& at, const ReportLargeCash& query);

// seats.cpp
Outcome<SeatUseReport> report_seat_use(const Reading& at, const ReportSeatUse& query);
Outcome<PeakReport> report_peak_hours(const Reading& at, const ReportPeakHours& query);

// people.cpp
Outcome<WaitingReport> report_waiting(const Reading& at, const ReportWaiting& query);
Outcome<PlayersReport> report_players(const Reading& at, const ReportPlayers& query);

}  // namespace baize::reports
