#include "projections/alerts/alerts.h"

#include "projections/counter/counter.h"
#include "projections/drawer/drawers.h"
#include "projections/printing/printing.h"
#include "schemas/audit.h"

namespace baize::alerts {
namespace {

constexpr Duration variance_life = days(7);
/// A week of a busy room's. Reconciling lists any that are older.
constexpr std::size_t most_shifts_searched = 200;

std::vector<Variance> open_variances(const Reading& at) {
  std::vector<Variance> open;
  for (const auto* shift :
       at.rows.scan(under<drawer::Shift>(at.venue_id).reversed(), most_shifts_searched)) {
    if (shift->variance.is_zero() || at.now - *shift->closed_at > variance_life) continue;
    const auto* closed =
        at.rows.find<audit::ClosedFinding>(id_cast(shift->id), audit::Check::drawers);
    if (closed && closed->difference == shift->variance) continue;
    open.push_back({shift->id, drawer::find_drawer(at, shift->drawer_id)->name, *shift->closed_at,
                    shift->variance});
  }
  return open;
}

}  // namespace

Outcome<Alerts> list_alerts(const Reading& at, const ListAlerts&) {
  return Alerts{counter::low_stock(at), printing::jobs_in_trouble(at), open_variances(at)};
}

}  // namespace baize::alerts
