#pragma once

#include <optional>
#include <string>

#include "engine/directory.h"
#include "schemas/timekeeping_api.h"

namespace baize {

/// The time the books keep. It follows the machine's clock until that jumps. Then it is held: it
/// runs on by the machine's uptime, until the two agree again or a manager sets it.
class Clock {
 public:
  /// One that stands still until it is moved, and is never held.
  static Clock manual(const DataDirectory& directory);
  /// `floor` is where the log has left the time, and `setting` the position of its last ClockSet.
  static Clock running(const DataDirectory& directory, Instant floor, Position setting);

  [[nodiscard]] bool is_manual() const { return manual_; }
  [[nodiscard]] Instant now() const { return manual_ ? seen_.time : sight().time; }
  /// What the machine's clock shows, while this one is held.
  [[nodiscard]] std::optional<Instant> disputed_time() const;

  /// A manual clock only. An earlier time leaves it as it is.
  void move_to(Instant time);
  /// A running clock only, for the ClockSet at that position.
  void set(Instant time, Position setting);

  /// Looks at the machine's clock. Only a change between two looks counts as a jump.
  void look();
  /// Leaves for the next start what it could not tell from the log, if there is anything new.
  void save();

 private:
  Clock(std::string path, bool manual) : path_(std::move(path)), manual_(manual) {}

  [[nodiscard]] timekeeping::Sighting sight() const;

  std::string path_;
  bool manual_;
  std::string boot_;
  timekeeping::Sighting seen_;
  std::optional<timekeeping::Sighting> saved_;
};

}  // namespace baize
