#pragma once

#include <map>
#include <mutex>
#include <optional>
#include <vector>

#include "engine/machine/loop.h"
#include "tests/sim/machine/chance.h"

namespace baize::sim {

enum class Thread : std::uint8_t { loop, worker, lane, compactor };

/// Stands in for every thread: it runs their tasks whole, one at a time, in an order that chance
/// picks. Time passes only when it is told to.
class Scheduler {
 public:
  /// One thread's tasks.
  class Queue {
   public:
    Queue(Scheduler& scheduler, Thread thread);
    Queue(const Queue&) = delete;
    Queue& operator=(const Queue&) = delete;
    ~Queue();

    void post(Duration delay, Task task);
    /// Runs all that is due.
    void drain();
    void clear();
    [[nodiscard]] std::size_t size() const { return tasks_.size(); }

   private:
    friend class Scheduler;

    [[nodiscard]] bool has_work() const;
    void run_next();

    Scheduler& scheduler_;
    Thread thread_;
    /// It is passed over this many times for each turn that it gets.
    std::int64_t sloth_;
    std::multimap<Duration, Task> tasks_;
    bool is_running_ = false;
  };

  explicit Scheduler(Chance chance) : chance_(chance) {}

  /// False when nothing is due.
  bool step();
  void pass(Duration time) { elapsed_.micros += time.micros; }

  [[nodiscard]] Duration elapsed() const { return elapsed_; }
  /// Whose task is running, when one is. A task that waits for another counts as itself.
  [[nodiscard]] std::optional<Thread> running() const { return running_; }

 private:
  Chance chance_;
  Duration elapsed_;
  std::optional<Thread> running_;
  /// RocksDB posts from a thread of its own.
  mutable std::mutex mutex_;
  std::vector<Queue*> queues_;
};

}  // namespace baize::sim
