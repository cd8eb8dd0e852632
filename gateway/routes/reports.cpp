#include "projections/reports/reports.h"

#include "gateway/routes/areas.h"

namespace baize::gateway {

void add_report_routes(Routes& table) {
  using namespace reports;
  table.query("/api/v1/cash/rake/report", readers, report_rake).report();
  table.query("/api/v1/cash/reports/seat-use", readers, report_seat_use).report();
  table.query("/api/v1/cash/reports/peak-hours", readers, report_peak_hours).report();
  table.query("/api/v1/cash/reports/waiting", readers, report_waiting).report();
  table.query("/api/v1/cash/reports/players", readers, report_players).report();
  table.query("/api/v1/cash/reports/large-cash", readers, report_large_cash).report();
}

}  // namespace baize::gateway
