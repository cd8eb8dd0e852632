#pragma once

#include <memory>

#include "engine/machine/loop.h"

namespace baize {

/// A thread of its own, which runs tasks one at a time and in order. No task may throw.
class Lane {
 public:
  Lane();
  /// Runs what has been posted, and drops what is not yet due.
  ~Lane();

  /// From any thread.
  void post(Task task);
  void post_after(Duration delay, Task task);

  /// Blocks until all that has been posted has run.
  void drain();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace baize
