#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "projections/rows.h"

namespace baize {

/// For each table, the greatest value that each field of its key has had. Ids, positions, days and
/// times grow, so this rules out most lookups about tonight's things without going to the disk.
class Ceilings {
 public:
  Ceilings() = default;
  /// Throws Damage when the bytes are cut short.
  explicit Ceilings(std::string_view bytes);

  void raise_for(const Type& type, const RowKey& key);
  /// False when a field that is the same all through the range is above its ceiling. A walk over a
  /// whole table is never ruled out, so that a check still finds a row that should not be there.
  [[nodiscard]] bool may_reach(const Type& type, const KeyRange& range) const;

  [[nodiscard]] std::string bytes() const;

 private:
  /// Empty for a table that has never had a row.
  std::vector<std::vector<std::uint64_t>> by_table_;
};

}  // namespace baize
