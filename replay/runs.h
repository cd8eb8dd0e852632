#pragma once

#include <atomic>
#include <deque>
#include <functional>
#include <memory>

#include "engine/engine.h"
#include "replay/recovery/backup.h"
#include "schemas/audit_api.h"

namespace baize {

/// Verify, rebuild, reconcile and backup beside a running engine, one at a time, on a worker.
/// Use it from the loop's thread. It must outlast the loop's running.
class Runs {
 public:
  /// What a request does not say for itself.
  struct Terms {
    ActorId actor_id;
    /// Whether `apply` may append adjustments.
    bool by_owner = false;
    BackupPlan backup;
    std::function<void(const audit::Run&)> on_end;
  };

  explicit Runs(Engine& engine) : engine_(engine) {}

  Outcome<audit::Run> start(const audit::StartRun& request, const Terms& terms);
  [[nodiscard]] bool is_busy() const;
  /// The last few runs are kept.
  [[nodiscard]] Outcome<audit::Run> show(std::int64_t number) const;
  [[nodiscard]] audit::RunList list() const;

 private:
  struct Result;

  void finish(Result result, const Terms& terms);
  void end(audit::Report report, const Terms& terms);

  Engine& engine_;
  std::deque<audit::Run> runs_;
  std::shared_ptr<std::atomic<Position>> done_;
};

}  // namespace baize
