#include "replay/reconcile/findings.h"

#include <algorithm>

namespace baize {

void Findings::add(audit::Finding finding) {
  ++count_;
  kept_.push_back(std::move(finding));
  if (kept_.size() == 4 * most) kept_ = largest();
}

std::vector<audit::Finding> Findings::largest() const {
  auto sorted = kept_;
  std::ranges::stable_sort(sorted, std::greater{}, [](const audit::Finding& finding) {
    return std::max(finding.difference, -finding.difference);
  });
  cut_to_page(sorted, most);
  return sorted;
}

std::int64_t Findings::omitted() const {
  return std::max<std::int64_t>(count_ - std::int64_t{most}, 0);
}

bool is_closed(const RowSource& rows, const audit::Finding& finding) {
  const auto* closed = finding.subject_id
                           ? rows.find<audit::ClosedFinding>(*finding.subject_id, finding.check)
                           : nullptr;
  return closed && closed->difference == finding.difference;
}

}  // namespace baize
