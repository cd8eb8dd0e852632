#include "engine/log/committer.h"

#include <utility>

#include "events/errors.h"

namespace baize {
namespace {

/// The head is written this long after it first falls behind, however busy or quiet the log is.
constexpr Duration head_delay{200'000};

/// A sync costs as much processor time as several commands. With this many bytes, some 30 commands,
/// it starts without waiting for the rest, so that the loop has work while the disk does.
constexpr std::size_t worth_a_sync = 12 << 10;

}  // namespace

Committer::Committer(Log& log, Keyring& keyring, Loop& loop, Reports reports)
    : log_(log), keyring_(keyring), loop_(loop), reports_(std::move(reports)) {
  // A crash can leave the head behind, and what lies past it is about to be shown to people.
  keep_head_soon();
}

Committer::~Committer() {
  ask_for_sync();
  syncer_.drain();
  guarded(&Committer::keep_head);
}

void Committer::append(const Batch& batch) {
  std::unique_lock lock(mutex_);
  const bool is_first = queue_.is_empty();
  queue_.add(batch);
  if (is_first) queued_at_ = std::chrono::steady_clock::now();
  const bool is_enough = queue_.size_in_bytes() >= worth_a_sync;
  lock.unlock();
  if (is_enough) {
    ask_for_sync();
  } else if (is_first) {
    loop_.post([this] { ask_for_sync(); });
  }
}

void Committer::ask_for_sync() {
  {
    const std::scoped_lock lock(mutex_);
    if (queue_.is_empty() || std::exchange(sync_is_due_, true)) return;
  }
  syncer_.post([this] { guarded(&Committer::sync_queue); });
}

std::size_t Committer::queued_bytes() const {
  const std::scoped_lock lock(mutex_);
  return queue_.size_in_bytes();
}

Latencies Committer::latencies() const {
  const std::scoped_lock lock(mutex_);
  return latencies_;
}

bool Committer::wait_for(Position position) {
  if (log_.last() >= position) return true;
  ask_for_sync();
  syncer_.drain();
  return log_.last() >= position;
}

void Committer::sync_queue() {
  std::unique_lock lock(mutex_);
  if (failed_) return;
  const Batch batch = std::exchange(queue_, {});
  const auto queued_at = queued_at_;
  sync_is_due_ = false;
  lock.unlock();

  keyring_.sync();
  log_.append(batch);
  const auto waited = std::chrono::steady_clock::now() - queued_at;
  reports_.synced();
  keep_head_soon();

  lock.lock();
  latencies_.add({waited / std::chrono::microseconds(1)});
}

void Committer::keep_head_soon() {
  const std::scoped_lock lock(mutex_);
  if (std::exchange(head_is_due_, true)) return;
  head_keeper_.post_after(head_delay, [this] { guarded(&Committer::keep_head); });
}

void Committer::keep_head() {
  {
    const std::scoped_lock lock(mutex_);
    head_is_due_ = false;
  }
  try {
    log_.secure(log_.last());
  } catch (const DiskFull&) {
    // Nothing new is recorded meanwhile, and reads should go on.
    keep_head_soon();
  }
}

void Committer::guarded(void (Committer::*work)()) {
  try {
    (this->*work)();
  } catch (const std::exception& error) {
    {
      const std::scoped_lock lock(mutex_);
      failed_ = true;
    }
    reports_.failed(error.what());
  }
}

}  // namespace baize
