#pragma once

// What to tell someone whose files are damaged.

#include <string>

#include "events/errors.h"

namespace baize {
namespace ways_out {

inline constexpr auto recover =
    "Use `baize restore` to go back to a backup, or `baize salvage` to keep what can be read";
inline constexpr auto rebuild = "Run `baize rebuild`, and if that does not mend it, `baize verify`";

}  // namespace ways_out

/// Sound, and beyond this release. A restore or a salvage would throw it away.
class TooNew : public Damage {
 public:
  explicit TooNew(const Damage& what) : Damage(what) {}
};

inline Damage with_way_out(const Damage& damage, std::string way_out) {
  if (dynamic_cast<const TooNew*>(&damage)) way_out = "Upgrade Baize";
  return Damage(damage.what() + (". " + way_out), damage.position());
}

}  // namespace baize
