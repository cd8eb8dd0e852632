#pragma once

#include <vector>

#include "projections/rows.h"
#include "schemas/audit.h"

namespace baize {

/// Keeps the largest differences of however many are added, and counts the rest.
class Findings {
 public:
  static constexpr std::size_t most = 100;

  void add(audit::Finding finding);
  [[nodiscard]] bool empty() const { return count_ == 0; }
  /// The largest first, and equals in the order they were added.
  [[nodiscard]] std::vector<audit::Finding> largest() const;
  [[nodiscard]] std::int64_t omitted() const;

 private:
  std::vector<audit::Finding> kept_;
  std::int64_t count_ = 0;
};

/// Whether someone has closed it, with the difference that it has now.
bool is_closed(const RowSource& rows, const audit::Finding& finding);

}  // namespace baize
