#pragma once

#include <deque>

#include "engine/machine/loop.h"

namespace baize {

/// A queue for one kind of slow work, so that no kind can take every worker from the others.
class Turns {
 public:
  /// As Loop::offload takes it.
  using Work = absl::AnyInvocable<Task()>;

  struct Limits {
    std::size_t at_once;
    std::size_t waiting;
  };

  Turns(Loop& loop, Limits limits) : loop_(loop), limits_(limits) {}

  [[nodiscard]] bool is_full() const { return waiting_.size() >= limits_.waiting; }
  void join(Work work);

 private:
  void start_next();

  Loop& loop_;
  Limits limits_;
  std::deque<Work> waiting_;
  std::size_t running_ = 0;
};

}  // namespace baize
