// A party comes, or does not.

#include <algorithm>

#include "engine/rules/booking/rules.h"
#include "engine/rules/hall/rules.h"
#include "projections/booking/bookings.h"

namespace baize::booking {

Outcome<BookingView> check_in(Context& at, const CheckIn& command) {
  const auto found = find_booking(at, command.booking_id);
  if (!found) return refusal_of(found);
  const Booking booking = **found;
  const Plan& plan = booking.plan;
  const bool is_late = booking.status == Status::no_show && at.now < plan.ends_at;
  if (booking.status != Status::booked && !is_late) return refuse(Refusal::booking_closed);
  if (at.now < check_in_from(at, booking)) return refuse(Refusal::too_early);

  // Coming early is like walking in: the desk may let them have time that is another party's.
  const HallTableId table = command.table_id.value_or(plan.table_id);
  const Span left{std::max(at.now, plan.starts_at), plan.ends_at};
  return hall::free_table(at, table)
      .and_then([&](const hall::HallTable*) { return is_unclaimed(at, table, left, booking.id); })
      .and_then([&] { return hall::start(at, {table, booking.player_id, command.package_id}); })
      .and_then([&](const hall::TableView& started) {
        at.record(CheckedIn{booking.id, table, *started.session_id});
        return show_booking(at, {booking.id});
      });
}

void mark_no_show(Context& at, AnyId booking) {
  const auto& missed = at.rows.get<Booking>(id_cast<BookingId>(booking));
  const bool was_open = at.present() == at.now;
  at.record(BookingMissed{missed.id, missed.plan.table_id, missed.plan.starts_at,
                          missed.player_id && was_open});
}

}  // namespace baize::booking
