#pragma once

// Running a tool, and saying what it found.

#include "cli/books.h"
#include "cli/commands.h"
#include "schemas/audit_api.h"

namespace baize::cli {

/// Waits for it to end, showing its progress.
audit::Report run_through(Books& books, const audit::StartRun& request, const std::string& doing);

void say_findings(std::string_view kind, const std::vector<audit::Finding>& findings);
void say_what_is_left_out(std::int64_t omitted, std::int64_t closed);
/// Says the report, and `all_well` if it has no fault.
Exit conclude(const Common& common, const audit::Report& report, const std::string& all_well);

}  // namespace baize::cli
