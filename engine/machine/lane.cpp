#include "engine/machine/lane.h"

#include <chrono>
#include <condition_variable>
#include <future>
#include <map>
#include <mutex>
#include <thread>

namespace baize {

using Steady = std::chrono::steady_clock;

struct Lane::State {
  void run() {
    std::unique_lock lock(mutex);
    for (;;) {
      if (!tasks.empty() && tasks.begin()->first <= Steady::now()) {
        Task task = std::move(tasks.extract(tasks.begin()).mapped());
        lock.unlock();
        std::exchange(task, nullptr)();
        lock.lock();
      } else if (closing) {
        return;
      } else if (tasks.empty()) {
        changed.wait(lock);
      } else {
        changed.wait_until(lock, tasks.begin()->first);
      }
    }
  }

  std::mutex mutex;
  std::condition_variable changed;
  std::multimap<Steady::time_point, Task> tasks;
  bool closing = false;
  /// Started by the first task, since many a lane never has one.
  std::thread thread;
};

Lane::Lane() : state_(std::make_unique<State>()) {}

Lane::~Lane() {
  {
    const std::scoped_lock lock(state_->mutex);
    state_->closing = true;
  }
  state_->changed.notify_one();
  if (state_->thread.joinable()) state_->thread.join();
}

void Lane::post(Task task) { post_after({}, std::move(task)); }

void Lane::post_after(Duration delay, Task task) {
  {
    const std::scoped_lock lock(state_->mutex);
    state_->tasks.emplace(Steady::now() + std::chrono::microseconds(delay.micros), std::move(task));
    if (!state_->thread.joinable()) state_->thread = std::thread(&State::run, state_.get());
  }
  state_->changed.notify_one();
}

void Lane::drain() {
  std::promise<void> reached;
  const std::future<void> drained = reached.get_future();
  post([reached = std::move(reached)]() mutable { reached.set_value(); });
  drained.wait();
}

}  // namespace baize
