#pragma once

#include <deque>
#include <optional>
#include <string>

#include "engine/machine/loop.h"
#include "events/outcome.h"

namespace baize::gateway {

/// Argon2id, on a worker and one at a time: each takes 64 MB and most of a tenth of a second.
class Passwords {
 public:
  template <class Result>
  using Then = absl::AnyInvocable<void(Outcome<Result>)>;

  explicit Passwords(Loop& loop) : loop_(loop) {}

  void hash(std::string password, Then<std::string> then);
  /// With no hash the answer is no, after the same work, so that timing tells nobody who exists.
  void verify(std::string password, std::optional<std::string> hash, Then<bool> then);

 private:
  template <class Result, class Work>
  void enqueue(Work work, Then<Result> then);
  void run_next();

  Loop& loop_;
  std::deque<absl::AnyInvocable<Task()>> queue_;
  bool busy_ = false;
};

}  // namespace baize::gateway
