#pragma once

#include <atomic>
#include <deque>
#include <memory>

#include "engine/engine.h"
#include "schemas/audit_api.h"

namespace baize {

/// Verify, rebuild and reconcile beside a running engine, one at a time, on a worker.
/// Use it from the loop's thread. It must outlast the loop's running.
class Runs {
 public:
  explicit Runs(Engine& engine) : engine_(engine) {}

  Outcome<audit::Run> start(const audit::StartRun& request);
  /// The last few runs are kept.
  [[nodiscard]] Outcome<audit::Run> show(std::int64_t number) const;

 private:
  Engine& engine_;
  std::deque<audit::Run> runs_;
  std::shared_ptr<std::atomic<Position>> done_;
};

}  // namespace baize
