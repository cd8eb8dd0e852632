#include "projections/printing/printing.h"

#include "engine/rules/printing/rules.h"
#include "gateway/routes/areas.h"

namespace baize::gateway {

void add_printing_routes(Routes& table) {
  using namespace printing;
  table.query("/api/v1/printers", readers, list_printers);
  table.command("POST", "/api/v1/printers", managers, add_printer);
  table.command("PUT", "/api/v1/printers/{printer_id}", managers, change_printer);
  table.command("DELETE", "/api/v1/printers/{printer_id}", managers, remove_printer);
  table.command("POST", "/api/v1/printers/{printer_id}/test", operators, print_test_page);

  table.query("/api/v1/print-jobs", readers, list_jobs).live("/ws/print-jobs");
  table.command("POST", "/api/v1/print-jobs/receipts", operators, queue_receipt);
  table.command("POST", "/api/v1/print-jobs/credit-notes", operators, queue_credit_note);
  table.command("POST", "/api/v1/print-jobs/slips", operators, queue_slip);
  table.command("POST", "/api/v1/print-jobs/{job_id}/again", operators, print_again);
  table.command("DELETE", "/api/v1/print-jobs/{job_id}", operators, dismiss_job);
}

}  // namespace baize::gateway
