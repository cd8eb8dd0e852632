#include "replay/runs.h"

#include <algorithm>

#include <fmt/ranges.h>
#include "engine/machine/time.h"
#include "engine/rules/audit/rules.h"
#include "replay/reconcile/reconcile.h"
#include "replay/verify.h"
#include "schemas/organisation.h"

namespace baize {

using audit::Finding;
using audit::RunState;
using audit::Tool;

namespace {

/// While commands are pouring in, a replay rests for as long as it works.
Progress giving_way(const Log& log, Progress progress) {
  constexpr Position busy = 256;
  return [&log, progress = std::move(progress), seen = log.last(), since = uptime()](
             Position done, Position total) mutable {
    progress(done, total);
    if (log.last() - seen > busy) rest_for(std::min(uptime() - since, seconds(1)));
    seen = log.last();
    since = uptime();
  };
}

/// Replays what was recorded meanwhile, which would otherwise be left to the writer's thread.
void draw_level(Projection& rebuilt, const Log& log, const Progress& progress) {
  for (int round = 0; round < 8 && log.last() - rebuilt.position() > Projection::usual_span;
       ++round)
    rebuilt.catch_up(log, log.last(), progress);
}

}  // namespace

struct Runs::Result {
  static Result of_rebuilding(const audit::StartRun& request, const DataDirectory& directory,
                              const Archive& archive, const Progress& progress);
  void reconcile(const audit::StartRun& request, const Archive& archive, bool by_owner);
  void list(const Findings& findings, const Archive& archive, std::vector<Finding>& where);

  audit::Report report;
  /// Rows to put in place of the live ones.
  std::unique_ptr<Projection> rebuilt;
  /// What to record, and the faults that it mends.
  std::optional<audit::Adjust> adjustment;
  std::vector<Finding> adjusted;
};

namespace {

constexpr std::size_t runs_kept = 32;

Outcome<void> check(const audit::StartRun& request, const Catalogue& catalogue) {
  const std::initializer_list<std::tuple<std::string_view, bool, Tool>> options{
      {"apply", request.apply, Tool::reconcile},
      {"day", request.day.has_value(), Tool::reconcile},
      {"area", request.area.has_value(), Tool::rebuild},
      {"compare_only", request.compare_only, Tool::rebuild},
      {"checkpoint", request.checkpoint.has_value(), Tool::verify},
      {"key", request.key.has_value(), Tool::verify},
      {"to", request.to.has_value(), Tool::backup}};
  for (const auto& [name, is_given, tool] : options) {
    if (is_given && tool != request.tool) return invalid(name, Cause::not_allowed);
  }
  if (request.key && !request.checkpoint) return invalid("checkpoint", Cause::missing);
  if (!request.area) return {};
  std::vector<std::string_view> areas;
  for (const Type* row : catalogue.rows()) areas.push_back(row->area);
  areas.erase(std::unique(areas.begin(), areas.end()), areas.end());
  if (std::ranges::count(areas, *request.area) > 0) return {};
  return refuse(Refusal::invalid_request, {.field = "area", .cause = Cause::not_allowed},
                fmt::format("area must be one of: {}.", fmt::join(areas, ", ")));
}

bool compares(const audit::StartRun& request) {
  return request.tool == Tool::reconcile || request.compare_only || request.area;
}

/// Whatever stops the work becomes a fault.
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

Runs::Result Runs::Result::of_rebuilding(const audit::StartRun& request,
                                         const DataDirectory& directory, const Archive& archive,
                                         const Progress& progress) {
  Result result{{.events = archive.position}, replay_afresh(directory, archive, progress)};
  if (!compares(request)) return result;
  const StaleRows stale = compare_rows(archive, result.rebuilt->views(), request.area);
  const bool mends = request.tool == Tool::rebuild ? !request.compare_only : request.apply;
  result.report.rows = stale.compared;
  result.list(stale.findings, archive, mends ? result.report.repaired : result.report.faults);
  return result;
}

void Runs::Result::reconcile(const audit::StartRun& request, const Archive& archive,
                             bool by_owner) {
  auto found = check_books(archive, rebuilt->views(), request.day);
  if (request.apply && by_owner && !found.faults.empty()) adjustment = std::move(found.adjustment);
  list(found.faults, archive, adjustment ? adjusted : report.faults);
  list(found.notices, archive, report.notices);
  report.closed = found.closed;
  if (report.repaired.empty()) rebuilt.reset();
}

void Runs::Result::list(const Findings& findings, const Archive& archive,
                        std::vector<Finding>& where) {
  for (Finding& finding : findings.largest()) {
    add_events(finding, *rebuilt->views(), archive.position);
    where.push_back(std::move(finding));
  }
  report.omitted += findings.omitted();
}

Outcome<audit::Run> Runs::start(const audit::StartRun& request, const Terms& terms) {
  if (const auto sound = check(request, engine_.catalogue()); !sound) return refusal_of(sound);
  if (is_busy()) return refuse(Refusal::tool_running);
  // All the others flush or build something in the data directory.
  if (engine_.is_full() && request.tool != Tool::verify) return refuse(Refusal::disk_full);
  std::optional<Witnessed> witnessed;
  if (request.checkpoint) {
    auto read = Witnessed::parse(*request.checkpoint, request.key,
                                 [&] { return engine_.archive().signer.verifier(); });
    if (!read) return refusal_of(read);
    witnessed = std::move(*read);
  }
  // The stored rows can be compared with a replay only at a snapshot.
  if (compares(request)) engine_.flush();

  Archive archive = engine_.archive();
  runs_.push_back({.run = runs_.empty() ? 1 : runs_.back().run + 1,
                   .tool = request.tool,
                   .state = RunState::running,
                   .total = archive.position});
  if (runs_.size() > runs_kept) runs_.pop_front();
  done_ = std::make_shared<std::atomic<Position>>(0);

  const Progress progress = [&loop = engine_.loop(), done = done_](Position position, Position) {
    if (loop.is_stopping()) throw std::runtime_error("the server is stopping");
    *done = position;
  };
  auto work = [=, &directory = engine_.directory()]() -> Result {
    if (request.tool == Tool::backup) return {back_up(directory, archive, terms.backup, progress)};
    if (request.tool == Tool::verify) {
      const Expected expected{read_head(archive.log.head_path()), witnessed, &archive.secrets};
      return {verify(archive.log, archive.catalogue, expected, progress)};
    }
    Result result =
        Result::of_rebuilding(request, directory, archive, giving_way(archive.log, progress));
    if (request.tool == Tool::reconcile) result.reconcile(request, archive, terms.by_owner);
    if (request.compare_only) result.rebuilt.reset();
    if (result.rebuilt) draw_level(*result.rebuilt, archive.log, progress);
    return result;
  };
  engine_.loop().offload([this, terms, work = std::move(work)]() -> Task {
    Result result;
    reporting_faults(result.report, [&] { result = work(); });
    return
        [this, terms, result = std::move(result)]() mutable { finish(std::move(result), terms); };
  });
  return runs_.back();
}

void Runs::finish(Result result, const Terms& terms) {
  reporting_faults(result.report, [&] {
    if (result.rebuilt) engine_.adopt(std::move(result.rebuilt));
  });
  if (!result.adjustment) return end(std::move(result.report), terms);

  static const Rule rule = rule_of("adjust the books", audit::adjust);
  Submission adjusting{terms.actor_id,
                       engine_.rows().get<organisation::Organisation>().venue_ids.front()};
  adjusting.commands.push_back({&rule, Value::of(std::move(*result.adjustment))});
  engine_.submit(std::move(adjusting), [this, terms,
                                        result = std::move(result)](const Answer& answer) mutable {
    audit::Report& report = result.report;
    std::ranges::move(result.adjusted,
                      std::back_inserter(answer.replies ? report.repaired : report.faults));
    if (!answer.replies) report.faults.push_back({answer.replies.error().message});
    end(std::move(report), terms);
  });
}

void Runs::end(audit::Report report, const Terms& terms) {
  audit::Run& run = runs_.back();
  run.state = report.faults.empty() ? RunState::passed : RunState::failed;
  run.done = run.total;
  run.report = std::move(report);
  if (terms.on_end) terms.on_end(run);
}

bool Runs::is_busy() const { return !runs_.empty() && runs_.back().state == RunState::running; }

Outcome<audit::Run> Runs::show(std::int64_t number) const {
  const auto found = std::ranges::find(runs_, number, &audit::Run::run);
  if (found == runs_.end()) return not_found("run");
  audit::Run run = *found;
  if (run.state == RunState::running) run.done = std::min(done_->load(), run.total);
  return run;
}

audit::RunList Runs::list() const {
  audit::RunList list;
  for (const audit::Run& run : runs_) list.runs.push_back(*show(run.run));
  std::ranges::reverse(list.runs);
  return list;
}

}  // namespace baize
