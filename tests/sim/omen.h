#pragma once

#include "tests/sim/machine/machine.h"
#include "tests/sim/report.h"

namespace baize::sim {

/// A mishap that waits for the server to do some one thing to the disk.
class Omen {
 public:
  explicit Omen(Machine& machine);
  Omen(const Omen&) = delete;
  Omen& operator=(const Omen&) = delete;
  ~Omen() { machine_.drive.fate = nullptr; }

  /// Lets some changes in that place go by, and then strikes.
  void foretell(Mishap mishap, Place place, Chance& chance);
  void lift() { waiting_ = false; }
  [[nodiscard]] bool is_waiting() const { return waiting_; }
  [[nodiscard]] Place place() const { return place_; }

  /// Everything counts as this while it is set.
  std::optional<Place> phase;
  /// Set when an I/O error or a filling disk strikes. It excuses a server's failing.
  bool disk_misbehaved = false;

 private:
  [[nodiscard]] Place place_of(std::string_view path) const;

  Machine& machine_;
  bool waiting_ = false;
  Mishap mishap_{};
  Place place_ = Place::elsewhere;
  std::int64_t countdown_ = 0;
  /// A disk that fails once often fails again.
  std::int64_t errors_ = 0;
};

}  // namespace baize::sim
