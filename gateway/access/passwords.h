#pragma once

#include <optional>
#include <string>

#include "engine/turns.h"
#include "events/outcome.h"

namespace baize::gateway {

/// Each of these takes 64 MB and most of a tenth of a second.
Outcome<std::string> argon2id(const std::string& password);
/// With no hash the answer is no, after the same work, so that timing tells nobody who exists.
Outcome<bool> is_password(const std::string& password, const std::optional<std::string>& hash);

/// The same, on a worker and one at a time.
class Passwords {
 public:
  template <class Result>
  using Then = absl::AnyInvocable<void(Outcome<Result>)>;

  explicit Passwords(Loop& loop) : turns_(loop, {.at_once = 1, .waiting = 32}) {}

  void hash(std::string password, Then<std::string> then);
  void verify(std::string password, std::optional<std::string> hash, Then<bool> then);

 private:
  template <class Result, class Work>
  void enqueue(Work work, Then<Result> then);

  Turns turns_;
};

}  // namespace baize::gateway
