// What anyone who walks past a kiosk may see.

#include "projections/booking/bookings.h"
#include "projections/hall/hall.h"
#include "schemas/organisation.h"

namespace baize::booking {

std::optional<HallTableId> table_of_kiosk(const RowSource& rows, VenueId venue, ActorId kiosk) {
  const auto* placed = rows.find<Kiosk>(venue, kiosk);
  return placed ? placed->table_id : std::nullopt;
}

KioskTable offer_of(const Reading& at, const hall::HallTable& table) {
  KioskTable shown{table.id, table.setup.name, table.setup.type, Offer::free,
                   hall::view_of(at, table).rate_now};
  const auto* next = next_slot(at.rows, table.id);
  if (next && next->starts_at - at.now < days(1)) shown.booked_at = next->starts_at;

  if (!is_in_service(table)) {
    shown.offer = Offer::closed;
  } else if (table.session_id) {
    shown.offer = Offer::in_play;
  } else if (next && next->starts_at - at.now <= minutes(policy_of(at).hold_minutes)) {
    shown.offer = Offer::kept;
  }
  return shown;
}

KioskScreen screen_of(const Reading& at, ActorId kiosk) {
  const auto own = table_of_kiosk(at.rows, at.venue_id, kiosk);
  KioskScreen screen{at.rows.get<organisation::Venue>(at.venue_id).name, own.has_value()};
  for (const hall::HallTable* table : hall::tables_of(at)) {
    if (own && own != table->id) continue;
    KioskTable shown = offer_of(at, *table);
    if (own || shown.offer == Offer::free) screen.tables.push_back(std::move(shown));
  }
  return screen;
}

}  // namespace baize::booking
