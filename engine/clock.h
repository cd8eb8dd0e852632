#pragma once

#include <optional>
#include <string>

#include "events/time.h"

namespace baize {

/// The machine's own time, whatever the books keep.
Instant real_time();

/// The time the books keep: the machine's, or a manual one that stands still until it is moved.
class Clock {
 public:
  Clock() = default;
  /// A manual clock, which remembers its time in a file.
  explicit Clock(std::string path);

  [[nodiscard]] bool is_manual() const { return manual_.has_value(); }
  [[nodiscard]] Instant now() const { return manual_ ? *manual_ : real_time(); }
  /// A manual clock only. An earlier time leaves it as it is.
  void move_to(Instant time);

 private:
  std::string path_;
  std::optional<Instant> manual_;
};

}  // namespace baize
