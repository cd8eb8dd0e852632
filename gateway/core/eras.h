#pragma once

#include <vector>

#include "schemas/chain.h"

namespace baize::core {

using Eras = std::vector<chain::Era>;

/// From position 1, each later than the last, and with no origin twice.
bool are_sound(const Eras& eras);
std::int64_t origin_at(const Eras& eras, Position position);
/// The last position up to which two logs, by their own account, are one.
Position shared_until(const Eras& left, const Eras& right);

/// The eras of a history that is `kept` up to `position`, and then a restored log's. Where that log
/// had already gone its own way under the old origin, as it `clashes`, its next origin is taken to
/// begin here: no origin and position ever name two events.
Eras grafted(const Eras& kept, Position position, const Eras& restored, bool clashes);

}  // namespace baize::core
