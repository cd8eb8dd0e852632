#include "gateway/core/eras.h"

#include <algorithm>
#include <set>

namespace baize::core {

bool are_sound(const Eras& eras) {
  std::set<std::int64_t> origins;
  Position last = 0;
  for (const auto& [origin, first] : eras) {
    const bool is_an_origin = origin > 0 && origin < (1 << origin_bits);
    if (!is_an_origin || !origins.insert(origin).second || first <= std::exchange(last, first))
      return false;
  }
  return !eras.empty() && eras.front().first == 1;
}

std::int64_t origin_at(const Eras& eras, Position position) {
  return std::prev(std::ranges::upper_bound(eras, position, {}, &chain::Era::first))->origin;
}

Position shared_until(const Eras& left, const Eras& right) {
  const auto [one, other] = std::ranges::mismatch(left, right);
  return std::min(one == left.end() ? INT64_MAX : one->first,
                  other == right.end() ? INT64_MAX : other->first) -
         1;
}

Eras grafted(const Eras& kept, Position position, const Eras& restored, bool clashes) {
  const Position next = position + 1;
  Eras eras = kept;
  std::erase_if(eras, [&](const chain::Era& era) { return era.first >= next; });
  auto era = std::prev(std::ranges::upper_bound(restored, next, {}, &chain::Era::first));
  if (clashes && era->origin == origin_at(kept, next) && std::next(era) != restored.end()) ++era;
  if (eras.empty() || eras.back().origin != era->origin) eras.push_back({era->origin, next});
  eras.insert(eras.end(), std::next(era), restored.end());
  return eras;
}

}  // namespace baize::core
