#pragma once

// The simulator's own engine/machine/ and engine/logging.h. Its objects are linked ahead of the
// engine's library, so the product's code runs on them unchanged.

#include <functional>
#include <memory>

#include "engine/logging.h"
#include "tests/sim/machine/drive.h"
#include "tests/sim/machine/scheduler.h"

namespace rocksdb {
class Env;
}

namespace baize::sim {

/// There is one at a time.
class Machine {
 public:
  explicit Machine(Chance chance);
  Machine(const Machine&) = delete;
  Machine& operator=(const Machine&) = delete;
  ~Machine();

  static Machine& current();

  /// What a good clock would show.
  [[nodiscard]] Instant true_time() const;
  void reboot_after(Duration off);
  /// Runs a task, or lets time pass when none is due.
  void step();

  Scheduler scheduler;
  Drive drive;
  Chance entropy;
  /// How far its clock is ahead of a good one.
  Duration clock_error;
  int boots = 0;
  Duration booted_at;
  /// By descriptor.
  std::map<int, Drive::Handle> open_files;
  std::function<void(logging::Level level, const std::string& line)> hear;
  std::unique_ptr<rocksdb::Env> env;
};

std::unique_ptr<rocksdb::Env> rocksdb_on(Machine& machine);

}  // namespace baize::sim
