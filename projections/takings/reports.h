#pragma once

#include "projections/reading.h"
#include "schemas/takings_api.h"

namespace baize::takings {

// flows.cpp
Outcome<RevenueReport> report_revenue(const Reading& at, const ReportRevenue& query);
Outcome<RevenueReport> report_venues(const Reading& at, const ReportVenues& query);
Outcome<RevenueReport> report_spenders(const Reading& at, const ReportSpenders& query);
Outcome<ExceptionsReport> report_exceptions(const Reading& at, const ReportExceptions& query);
Outcome<TaxReport> report_tax(const Reading& at, const ReportTax& query);
Outcome<SourcesReport> list_sources(const Reading& at, const ListSources& query);

// balances.cpp
Outcome<TrialBalance> report_trial_balance(const Reading& at, const ReportTrialBalance& query);
Outcome<OutstandingReport> report_outstanding(const Reading& at, const ReportOutstanding& query);
Outcome<WalletsReport> report_wallets(const Reading& at, const ReportWallets& query);

// table_history.cpp
Outcome<TableHistory> report_table_history(const Reading& at, const ReportTableHistory& query);

}  // namespace baize::takings
