#pragma once

#include <vector>

#include "projections/reading.h"
#include "schemas/printing_api.h"

namespace baize::printing {

/// The venue's, oldest first.
std::vector<Printer> printers_of(const Reading& at);
Outcome<Printer> find_printer(const Reading& at, PrinterId id);

Job job_of(const RowSource& rows, const outbox::Message& message);

/// What staff should be told of: the jobs that failed or are in doubt, newest first and at most
/// 100, and then each job that is holding up its printer's queue.
std::vector<Job> jobs_in_trouble(const Reading& at);

Outcome<Printers> list_printers(const Reading& at, const ListPrinters& query);
Outcome<Jobs> list_jobs(const Reading& at, const ListJobs& query);

std::optional<std::string> label_printer(const RowSource& rows, const Secrets&, AnyId id);

}  // namespace baize::printing
