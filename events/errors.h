#pragma once

#include <optional>
#include <stdexcept>
#include <string>

#include "events/id.h"

namespace baize {

/// The store cannot be used: it is missing, locked, too new, or the disk refuses.
class StoreError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// The disk has no room. Nothing is damaged, and the same will work once it has.
class DiskFull : public StoreError {
 public:
  using StoreError::StoreError;
};

/// Stored bytes are not what was written.
class Damage : public StoreError {
 public:
  explicit Damage(const std::string& message, std::optional<Position> position = {})
      : StoreError(message), position_(position) {}

  /// The first event that is wrong, when that is known.
  [[nodiscard]] std::optional<Position> position() const { return position_; }

 private:
  std::optional<Position> position_;
};

/// For invariants, in every build. A broken one is a bug, never bad input.
inline void ensure(bool holds, const char* what) {
  if (!holds) throw std::logic_error(what);
}

}  // namespace baize
