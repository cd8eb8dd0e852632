#include "tests/sim/machine/scheduler.h"

#include <utility>

namespace baize::sim {

Scheduler::Queue::Queue(Scheduler& scheduler, Thread thread)
    : scheduler_(scheduler), thread_(thread), sloth_(scheduler.chance_.pick({1, 1, 3, 10})) {
  scheduler_.queues_.push_back(this);
}

Scheduler::Queue::~Queue() {
  clear();
  std::erase(scheduler_.queues_, this);
}

void Scheduler::Queue::post(Duration delay, Task task) {
  const std::scoped_lock lock(scheduler_.mutex_);
  tasks_.emplace(Duration{scheduler_.elapsed_.micros + delay.micros}, std::move(task));
}

void Scheduler::Queue::drain() {
  while (has_work()) run_next();
}

void Scheduler::Queue::clear() {
  // A task's captures may post another as they go.
  while (!tasks_.empty()) std::exchange(tasks_, {}).clear();
}

bool Scheduler::Queue::has_work() const {
  const std::scoped_lock lock(scheduler_.mutex_);
  return !is_running_ && !tasks_.empty() && tasks_.begin()->first <= scheduler_.elapsed_;
}

void Scheduler::Queue::run_next() {
  std::unique_lock lock(scheduler_.mutex_);
  // There are several workers, so theirs end in any order.
  const auto skipped =
      thread_ == Thread::worker ? scheduler_.chance_.between(0, std::ssize(tasks_) - 1) : 0;
  Task task = std::move(tasks_.extract(std::next(tasks_.begin(), skipped)).mapped());
  lock.unlock();

  const auto outer = std::exchange(scheduler_.running_, scheduler_.running_.value_or(thread_));
  is_running_ = true;
  task();
  is_running_ = false;
  scheduler_.running_ = outer;
}

bool Scheduler::step() {
  std::vector<Queue*> ready = queues_;
  std::erase_if(ready, [](const Queue* queue) { return !queue->has_work(); });
  if (ready.empty()) return false;
  if (Queue* queue = chance_.pick(ready); chance_.one_in(queue->sloth_)) queue->run_next();
  return true;
}

}  // namespace baize::sim
