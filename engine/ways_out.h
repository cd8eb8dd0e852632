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

inline Damage with_way_out(const Damage& damage, const std::string& way_out) {
  return Damage(damage.what() + (". " + way_out), damage.position());
}

}  // namespace baize
