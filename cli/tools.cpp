#include <fmt/core.h>
#include <unistd.h>

#include "cli/books.h"
#include "cli/commands.h"
#include "cli/terminal.h"
#include "engine/engine.h"
#include "replay/verify.h"

namespace baize::cli {
namespace {

using audit::Finding;
using audit::Report;
using audit::Tool;
using fmt::format;

Report run_through(Books& books, const audit::StartRun& request, ProgressMeter& meter) {
  auto run = books.ask<audit::Run>(request);
  while (run.state == audit::RunState::running) {
    meter.show(run.done, run.total);
    usleep(10'000);
    run = books.ask<audit::Run>(audit::ShowRun{run.run});
  }
  return *run.report;
}

/// With no server, verify and rebuild start from the log alone, so they work when the rest of the
/// store does not. Damage that stops a tool from starting is what it has found.
Report run(const Common& common, const audit::StartRun& request, const std::string& doing) try {
  ProgressMeter meter(doing);
  const Progress progress = [&](Position done, Position total) { meter.show(done, total); };
  auto directory = claim(common.data);
  if (directory && request.tool == Tool::verify) {
    return baize::verify(Log(*directory), catalogue(), Keyring(*directory / "keys"), progress);
  }
  if (directory && request.tool == Tool::rebuild) {
    return {.events = Engine(*directory, {.progress = progress, .rebuild = true}).position()};
  }
  Books books(common.data, std::move(directory));
  return run_through(books, request, meter);
} catch (const Damage& damage) {
  return {.faults = {finding_of(damage)}};
}

void say_findings(std::string_view kind, const std::vector<Finding>& findings) {
  for (const Finding& finding : findings) {
    std::string line = format("{}: {}", kind, finding.message);
    if (finding.row) line += format(" ({})", *finding.row);
    if (finding.field)
      line += format(": {} should be {} and is {}", *finding.field, finding.expected.value_or(""),
                     finding.found.value_or(""));
    say(line);
  }
}

Exit conclude(const Common& common, const Report& report, const std::string& all_well) {
  if (common.json) {
    say_json(json_of(report));
  } else {
    say_findings("fault", report.faults);
    say_findings("repaired", report.repaired);
    say_findings("notice", report.notices);
    if (report.faults.empty()) say(all_well);
  }
  return report.faults.empty() ? Exit::fine : Exit::fault;
}

}  // namespace

Exit verify(const Common& common) {
  const Report report = run(common, {Tool::verify}, "Verifying");
  return conclude(
      common, report,
      format("Verified {} events. Their root is {}.", report.events, report.root.value_or("")));
}

Exit rebuild(const Common& common) {
  const Report report = run(common, {Tool::rebuild}, "Rebuilding");
  return conclude(common, report, format("Rebuilt every row from {} events.", report.events));
}

Exit reconcile(const Common& common, const ReconcileOptions& options) {
  const Report report = run(common, {Tool::reconcile, options.apply}, "Reconciling");
  const Exit status = conclude(common, report,
                               format("{} rows agree with {} events and with the journal.",
                                      report.rows.value_or(0), report.events));
  return options.strict && !report.notices.empty() ? Exit::fault : status;
}

}  // namespace baize::cli
