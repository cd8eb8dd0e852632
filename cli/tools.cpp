#include <fmt/core.h>

#include "cli/away.h"
#include "cli/inputs.h"
#include "cli/reports.h"
#include "cli/terminal.h"
#include "gateway/routes/table.h"
#include "gateway/trail/place.h"
#include "gateway/upkeep/tools.h"
#include "replay/verify.h"

namespace baize::cli {
namespace {

using audit::Report;
using audit::StartRun;
using audit::Tool;

constexpr std::size_t largest_checkpoint = 20'000;

Report verify_alone(const DataDirectory& directory, const StartRun& request,
                    const Progress& progress) {
  std::optional<Witnessed> witnessed;
  if (request.checkpoint) {
    auto read = Witnessed::parse(*request.checkpoint, request.key,
                                 [&] { return Signer(directory / "signing-key").verifier(); });
    if (!read) Books::fail(read.error());
    witnessed = std::move(*read);
  }
  const Log log(directory);
  const Keyring keys(directory / "keys");
  return baize::verify(log, catalogue(), {read_head(log.head_path()), witnessed, &keys}, progress);
}

/// With no server, verify and rebuild start from the log alone, so they work when the rest of the
/// store does not.
Report run_alone(const DataDirectory& directory, const StartRun& request,
                 const std::string& doing) {
  ProgressMeter meter(doing);
  const Progress progress = [&](Position done, Position total) { meter.show(done, total); };
  Report report;
  try {
    report = request.tool == Tool::verify
                 ? verify_alone(directory, request, progress)
                 : Report{Engine(directory,
                                 {.progress = progress, .rebuild = true, .keeps_deadlines = false})
                              .position()};
  } catch (const Damage& damage) {
    report.faults = {finding_of(damage)};
  }
  gateway::Trail trail(directory);
  gateway::Upkeep upkeep(directory);
  gateway::note_run(trail, upkeep, request, report,
                    {.place = gateway::place_of({.is_console = true})});
  return report;
}

/// Damage that stops a tool from starting is what it has found.
Report run(const Common& common, StartRun request, const std::string& doing,
           const std::optional<std::string>& day = {}) try {
  auto directory = claim(common.data);
  const bool needs_rows = request.tool == Tool::reconcile || request.compare_only || request.area;
  if (directory && !needs_rows) return run_alone(*directory, request, doing);
  Books books(common.data, std::move(directory));
  if (day) request.day = books.day("--day", *day);
  return run_through(books, request, doing);
} catch (const Damage& damage) {
  return {.faults = {finding_of(damage)}};
}

Exit match_statement(const Common& common, const ReconcileOptions& options) {
  audit::MatchStatement request;
  if (options.method) request.method = choice_of<audit::Processed>("--method", *options.method);
  if (options.dates) request.dates = choice_of<spreadsheets::DateOrder>("--dates", *options.dates);
  const std::string file = must_read(*options.statement, gateway::upload_limit);
  Books books(common.data);
  books.go_to(books.venue(options.venue).id);
  if (options.day) request.from = request.to = books.day("--day", *options.day);

  const auto match = books.try_to<audit::StatementMatch>(request, {.file = file});
  if (!match) refuse_file(*options.statement, match.error());
  if (common.json) {
    say_json(json_of(*match));
  } else {
    say_findings("notice", match->notices);
    say_what_is_left_out(match->omitted, match->closed);
    say(fmt::format("{} of {} lines from {} to {} match the books.", match->matched, match->lines,
                    to_text(match->from), to_text(match->to)));
  }
  return options.strict && !match->notices.empty() ? Exit::fault : Exit::fine;
}

}  // namespace

Exit verify(const Common& common, const VerifyOptions& options) {
  if (options.bundle) return verify_bundle(common, options);
  if (options.proof) return verify_proof(common, options);
  if (options.key && !options.checkpoint)
    throw Failure(Exit::refused, "--key goes with --checkpoint, --bundle or --proof");
  StartRun request{Tool::verify};
  if (options.checkpoint) request.checkpoint = must_read(*options.checkpoint, largest_checkpoint);
  if (options.key) request.key = key_text(*options.key);
  const Report report = run(common, request, "Verifying");
  return conclude(common, report,
                  fmt::format("Verified {} events{}. Their root is {}.", report.events,
                              options.checkpoint ? ", which extend the checkpoint" : "",
                              report.root.value_or("")));
}

Exit rebuild(const Common& common, const RebuildOptions& options) {
  const Report report =
      run(common, {.tool = Tool::rebuild, .area = options.area, .compare_only = options.dry_run},
          "Rebuilding");
  return conclude(
      common, report,
      options.dry_run
          ? fmt::format("A rebuild would change none of {} rows.", report.rows.value_or(0))
          : fmt::format("Rebuilt every row from {} events.", report.events));
}

Exit reconcile(const Common& common, const ReconcileOptions& options) {
  if (options.statement) return match_statement(common, options);
  const Report report = run(common, {Tool::reconcile, options.apply}, "Reconciling", options.day);
  const Exit status = conclude(common, report,
                               fmt::format("{} rows agree with {} events and with the journal.",
                                           report.rows.value_or(0), report.events));
  return options.strict && !report.notices.empty() ? Exit::fault : status;
}

}  // namespace baize::cli
