#include "cli/reports.h"

#include <fmt/ranges.h>
#include <unistd.h>

#include "cli/terminal.h"

namespace baize::cli {

audit::Report run_through(Books& books, const audit::StartRun& request, const std::string& doing) {
  ProgressMeter meter(doing);
  auto run = books.ask<audit::Run>(request);
  while (run.state == audit::RunState::running) {
    meter.show(run.done, run.total);
    usleep(10'000);
    run = books.ask<audit::Run>(audit::ShowRun{run.run});
  }
  return *run.report;
}

void say_findings(std::string_view kind, const std::vector<audit::Finding>& findings) {
  for (const audit::Finding& finding : findings) {
    std::string line = fmt::format("{}: {}", kind, finding.message);
    if (finding.row) line += fmt::format(" ({})", *finding.row);
    if (finding.field && finding.check != audit::Check::statement) {
      line += fmt::format(": {} should be {} and is {}", *finding.field,
                          finding.expected.value_or(""), finding.found.value_or(""));
    }
    if (!finding.events.empty())
      line += fmt::format(" [events {}]", fmt::join(finding.events, ", "));
    say(line);
  }
}

void say_what_is_left_out(std::int64_t omitted, std::int64_t closed) {
  if (omitted > 0) say(fmt::format("Smaller findings that are not listed: {}.", omitted));
  if (closed > 0) say(fmt::format("Findings that have been closed: {}.", closed));
}

Exit conclude(const Common& common, const audit::Report& report, const std::string& all_well) {
  if (common.json) {
    say_json(json_of(report));
  } else {
    say_findings("fault", report.faults);
    say_findings("repaired", report.repaired);
    say_findings("notice", report.notices);
    say_what_is_left_out(report.omitted, report.closed);
    if (report.faults.empty()) say(all_well);
  }
  return report.faults.empty() ? Exit::fine : Exit::fault;
}

}  // namespace baize::cli
