#include "engine/log/committer.h"

#include <chrono>
#include <utility>

namespace baize {
namespace {

/// The head is written this long after it first falls behind, however busy or quiet the log is.
constexpr std::chrono::milliseconds head_delay{200};

}  // namespace

Committer::Committer(Log& log, Keyring& keyring, Reports reports)
    : log_(log),
      keyring_(keyring),
      reports_(std::move(reports)),
      // A crash can leave the head behind, and what lies past it is about to be shown to people.
      unwritten_head_(log.last() > read_head(log.head_path()).position ? std::optional(log.head())
                                                                       : std::nullopt),
      syncer_(&Committer::guarded, this, &Committer::keep_syncing),
      head_keeper_(&Committer::guarded, this, &Committer::keep_head) {}

Committer::~Committer() {
  const auto finish = [this](bool& flag, std::condition_variable& signal, std::thread& thread) {
    {
      const std::scoped_lock lock(mutex_);
      flag = true;
    }
    signal.notify_one();
    thread.join();
  };
  finish(closing_, arrived_, syncer_);
  finish(closed_, head_moved_, head_keeper_);
}

void Committer::append(const Batch& batch) {
  {
    const std::scoped_lock lock(mutex_);
    if (queue_.is_empty()) queued_at_ = std::chrono::steady_clock::now();
    queue_.add(batch);
  }
  arrived_.notify_one();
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
  std::unique_lock lock(mutex_);
  progressed_.wait(lock, [&] { return log_.last() >= position || failed_; });
  return log_.last() >= position;
}

void Committer::keep_syncing() {
  std::unique_lock lock(mutex_);
  for (;;) {
    arrived_.wait(lock, [&] { return !queue_.is_empty() || closing_; });
    if (queue_.is_empty() || failed_) return;
    const Batch batch = std::exchange(queue_, {});
    const auto queued_at = queued_at_;
    lock.unlock();
    keyring_.sync();
    log_.append(batch);
    const auto waited = std::chrono::steady_clock::now() - queued_at;
    reports_.synced();
    const Head head = log_.head();
    lock.lock();
    latencies_.add({waited / std::chrono::microseconds(1)});
    if (!std::exchange(unwritten_head_, head)) head_moved_.notify_one();
    progressed_.notify_all();
  }
}

void Committer::keep_head() {
  std::unique_lock lock(mutex_);
  for (;;) {
    head_moved_.wait(lock, [&] { return unwritten_head_ || closed_; });
    head_moved_.wait_for(lock, head_delay, [&] { return closed_; });
    const auto head = std::exchange(unwritten_head_, std::nullopt);
    if (!head) return;
    lock.unlock();
    write_head(log_.head_path(), *head);
    lock.lock();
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
    progressed_.notify_all();
    reports_.failed(error.what());
  }
}

}  // namespace baize
