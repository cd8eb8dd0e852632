#pragma once

#include <chrono>
#include <functional>
#include <mutex>
#include <string>

#include "engine/keyring.h"
#include "engine/latencies.h"
#include "engine/log/log.h"
#include "engine/machine/lane.h"

namespace baize {

/// Group commit: the requests that the loop has in hand share a sync, with whatever arrives while
/// the one before it runs. A second thread keeps the head, so that it adds no sync to any commit.
class Committer {
 public:
  /// Both are called from the committer's own threads. After `failed`, nothing more is written.
  struct Reports {
    std::function<void()> synced;
    std::function<void(std::string why)> failed;
  };

  Committer(Log& log, Keyring& keyring, Loop& loop, Reports reports);
  /// Writes what is queued, then the head.
  ~Committer();

  /// The batch must end at a commit mark.
  void append(const Batch& batch);
  [[nodiscard]] std::size_t queued_bytes() const;
  /// For each sync, how long its first commit waited to be durable.
  [[nodiscard]] Latencies latencies() const;
  /// Blocks until the log reaches a position that has been appended. False when it never will.
  bool wait_for(Position position);

 private:
  void ask_for_sync();
  void sync_queue();
  void keep_head_soon();
  void keep_head();
  void guarded(void (Committer::*work)());

  Log& log_;
  Keyring& keyring_;
  Loop& loop_;
  Reports reports_;

  mutable std::mutex mutex_;
  Batch queue_;
  std::chrono::steady_clock::time_point queued_at_;
  Latencies latencies_;
  bool sync_is_due_ = false;
  bool head_is_due_ = false;
  bool failed_ = false;

  Lane head_keeper_;
  Lane syncer_;
};

}  // namespace baize
