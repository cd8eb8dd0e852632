#include "replay/runs.h"

#include <algorithm>

#include "replay/reconcile.h"
#include "replay/verify.h"

namespace baize {
namespace {

using audit::RunState;
using audit::Tool;

constexpr std::size_t runs_kept = 32;

struct Result {
  audit::Report report;
  /// Rows to put in place of the live ones.
  std::unique_ptr<Projection> rebuilt;
};

Result run_tool(const audit::StartRun& request, const DataDirectory& directory,
                const Archive& archive, const Progress& progress) {
  if (request.tool == Tool::verify) {
    return {verify(archive.log, archive.catalogue, archive.secrets, progress)};
  }
  Result result{{.events = archive.position}, replay_afresh(directory, archive, progress)};
  if (request.tool == Tool::rebuild) return result;

  auto found = reconcile(archive, result.rebuilt->views());
  audit::Report& report = result.report;
  if (!request.apply || found.stale_rows.empty()) result.rebuilt.reset();
  (request.apply ? report.repaired : report.faults) = std::move(found.stale_rows);
  report.faults.insert(report.faults.end(), found.journal_faults.begin(),
                       found.journal_faults.end());
  report.rows = found.rows;
  report.notices = std::move(found.notices);
  return result;
}

/// Whatever stops the work becomes its first fault.
template <class Work>
void reporting_faults(audit::Report& report, Work work) {
  try {
    work();
  } catch (const Damage& damage) {
    report.faults.push_back(finding_of(damage));
  } catch (const std::exception& error) {
    report.faults.push_back({.message = error.what()});
  }
}

}  // namespace

Outcome<audit::Run> Runs::start(const audit::StartRun& request) {
  if (request.apply && request.tool != Tool::reconcile) return invalid("apply", Cause::not_allowed);
  if (!runs_.empty() && runs_.back().state == RunState::running)
    return refuse(Refusal::tool_running);
  // The stored rows can be compared with a replay only at a snapshot.
  if (request.tool == Tool::reconcile) engine_.flush();

  Archive archive = engine_.archive();
  runs_.push_back({.run = runs_.empty() ? 1 : runs_.back().run + 1,
                   .tool = request.tool,
                   .state = RunState::running,
                   .total = archive.position});
  if (runs_.size() > runs_kept) runs_.pop_front();
  done_ = std::make_shared<std::atomic<Position>>(0);

  engine_.loop().offload([this, &engine = engine_, request, archive = std::move(archive),
                          done = done_]() -> Task {
    const Progress progress = [&](Position position, Position) {
      if (engine.loop().is_stopping()) throw std::runtime_error("the server is stopping");
      *done = position;
    };
    Result result;
    reporting_faults(result.report,
                     [&] { result = run_tool(request, engine.directory(), archive, progress); });
    return [this, result = std::move(result)]() mutable {
      reporting_faults(result.report, [&] {
        if (result.rebuilt) engine_.adopt(std::move(result.rebuilt));
      });
      audit::Run& run = runs_.back();
      run.state = result.report.faults.empty() ? RunState::passed : RunState::failed;
      run.done = run.total;
      run.report = std::move(result.report);
    };
  });
  return runs_.back();
}

Outcome<audit::Run> Runs::show(std::int64_t number) const {
  const auto found = std::ranges::find(runs_, number, &audit::Run::run);
  if (found == runs_.end()) return not_found("run");
  audit::Run run = *found;
  if (run.state == RunState::running) run.done = std::min(done_->load(), run.total);
  return run;
}

}  // namespace baize
