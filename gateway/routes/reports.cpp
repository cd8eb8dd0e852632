#include "projections/reports/reports.h"

#include "gateway/routes/areas.h"
#include "projections/drawer/drawers.h"
#include "projections/takings/reports.h"
#include "projections/wallet/wallets.h"

namespace baize::gateway {

void add_report_routes(Routes& table) {
  using namespace reports;
  table.query("/api/v1/cash/rake/report", readers, report_rake).report();
  table.query("/api/v1/cash/reports/seat-use", readers, report_seat_use).report();
  table.query("/api/v1/cash/reports/peak-hours", readers, report_peak_hours).report();
  table.query("/api/v1/cash/reports/waiting", readers, report_waiting).report();
  table.query("/api/v1/cash/reports/players", readers, report_players).report();
  table.query("/api/v1/cash/reports/large-cash", readers, report_large_cash).report();

  using namespace takings;
  table.query("/api/v1/reports/revenue", readers, report_revenue).report();
  table.query("/api/v1/reports/venues", inspectors, report_venues).report();
  table.query("/api/v1/reports/exceptions", readers, report_exceptions).report();
  table.query("/api/v1/reports/tax", readers, report_tax).report();
  table.query("/api/v1/reports/spenders", readers, report_spenders).report();
  table.query("/api/v1/reports/sources", readers, list_sources).report();
  table.query("/api/v1/reports/trial-balance", overseers, report_trial_balance).report();
  table.query("/api/v1/reports/outstanding", readers, report_outstanding).report();
  table.query("/api/v1/reports/wallets", readers, report_wallets).report();
  table.query("/api/v1/reports/table-history", readers, report_table_history).report();

  table.query("/api/v1/shifts/{shift_id}/takings", overseers, drawer::show_takings)
      .live("/ws/shifts/{shift_id}/takings");
  table.query("/api/v1/wallets/{player_id}/deposits/{deposit_id}/refund-quote", readers,
              wallet::quote_refund);
}

}  // namespace baize::gateway
