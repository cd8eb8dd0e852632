#pragma once

#include <absl/functional/any_invocable.h>

#include <functional>
#include <memory>

#include "events/time.h"

namespace boost::asio {
class io_context;  // NOLINT(readability-identifier-naming)
}

namespace baize {

using Task = absl::AnyInvocable<void()>;

/// The writer's thread, which is whichever thread calls run_until(), and a few workers for
/// anything slow. Sockets are served on the writer's thread, so a command crosses no thread on
/// its way to the rules.
class Loop {
 public:
  Loop();
  ~Loop();

  /// From any thread.
  void post(Task task);
  void post_after(Duration delay, Task task);

  /// Runs `work` on a worker, then the task it returns on the writer's thread. It must not throw.
  void offload(absl::AnyInvocable<Task()> work);
  /// Whether so much work is waiting that no more should be taken on.
  [[nodiscard]] bool is_swamped() const;

  /// `done` is asked after each task.
  void run_until(const std::function<bool()>& done);

  /// Waits for the work in hand and drops the rest. Long work should watch is_stopping().
  void stop_workers();
  [[nodiscard]] bool is_stopping() const;

  boost::asio::io_context& context();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace baize
