#include "engine/machine/lane.h"
#include "tests/sim/machine/machine.h"

namespace baize {

using sim::Machine;
using sim::Scheduler;
using sim::Thread;

struct Lane::State {
  Scheduler::Queue tasks{Machine::current().scheduler, Thread::lane};
};

Lane::Lane() : state_(std::make_unique<State>()) {}
Lane::~Lane() { drain(); }

void Lane::post(Task task) { post_after({}, std::move(task)); }
void Lane::post_after(Duration delay, Task task) { state_->tasks.post(delay, std::move(task)); }
void Lane::drain() { state_->tasks.drain(); }

struct Loop::State {
  /// Few, so that it happens.
  static constexpr std::size_t most_waiting = 6;

  Scheduler::Queue tasks{Machine::current().scheduler, Thread::loop};
  Scheduler::Queue work{Machine::current().scheduler, Thread::worker};
  bool stopping = false;
};

Loop::Loop() : state_(std::make_unique<State>()) {}
Loop::~Loop() = default;

void Loop::post(Task task) { post_after({}, std::move(task)); }
void Loop::post_after(Duration delay, Task task) { state_->tasks.post(delay, std::move(task)); }

void Loop::offload(absl::AnyInvocable<Task()> work) {
  state_->work.post({}, [this, work = std::move(work)]() mutable {
    Task then = work();
    post([then = std::move(then), work = std::move(work)]() mutable { then(); });
  });
}

bool Loop::is_swamped() const { return state_->work.size() >= State::most_waiting; }

// NOLINTNEXTLINE(readability-convert-member-functions-to-static)
void Loop::run_until(const std::function<bool()>& done) {
  while (!done()) Machine::current().step();
}

void Loop::stop_workers() {
  state_->stopping = true;
  state_->work.clear();
}

bool Loop::is_stopping() const { return state_->stopping; }

}  // namespace baize
