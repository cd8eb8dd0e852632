#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "events/money.h"

namespace baize::home {

/// One transfer. The parties are indexes into the dues.
struct Debt {
  std::size_t from;
  std::size_t to;
  Money amount;

  friend bool operator==(const Debt&, const Debt&) = default;
};

struct Clearing {
  std::vector<Debt> debts;
  /// No plan has fewer transfers. Always so for up to 21 parties who pay or receive.
  bool proven_fewest = true;
};

/// Who pays whom, so that every due is cleared and nobody both pays and receives. A positive due
/// is to be received. The same dues always give the same plan, and the work is bounded whatever
/// the amounts. Throws std::invalid_argument unless the dues sum to zero.
Clearing fewest_transfers(std::span<const Money> dues);

/// Whether fewest_transfers takes well under a millisecond, so the writer's thread may call it.
bool is_quick_to_clear(std::span<const Money> dues);

}  // namespace baize::home
