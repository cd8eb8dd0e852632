#include "projections/booking/bookings.h"

namespace baize::booking {
namespace {

template <class Row>
void keep_if(Rows& rows, bool is_there, const Row& row) {
  rows.store(row.own_key(), is_there ? Value::of(row) : Value{});
}

/// Adds or takes away all that other rows say of a booking.
void index_booking(Rows& rows, const Booking& booking, bool is_there) {
  const Plan& plan = booking.plan;
  keep_if(rows, is_there, BookingAt{booking.venue_id, plan.starts_at, booking.id});
  if (plan.guest && plan.guest->phone_handle)
    keep_if(rows, is_there, BookingByPhone{*plan.guest->phone_handle, booking.id});
  if (booking.is_counted) rows.edit_or_add(NoShows{*booking.player_id}).count += is_there ? 1 : -1;
  if (booking.status != Status::booked) return;

  keep_if(rows, is_there, Slot{plan.table_id, plan.starts_at, plan.ends_at, booking.id});
  keep_if(rows, is_there,
          Deadline{plan.lapses_at, booking_lapses, id_cast(booking.id), booking.venue_id});
  if (booking.player_id) keep_if(rows, is_there, Expected{*booking.player_id, booking.id});
}

template <class Change>
void amend(Rows& rows, BookingId id, Change apply) {
  auto& booking = rows.edit<Booking>(id);
  index_booking(rows, booking, false);
  apply(booking);
  index_booking(rows, booking, true);
}

}  // namespace

void reduce(Rows& rows, const Stamp& stamp, const BookingMade& event) {
  const auto& booking = rows.put(Booking{event.booking_id, stamp.venue_id, event.player_id,
                                         event.plan, Status::booked, stamp.at, event.by_member});
  index_booking(rows, booking, true);
  if (event.player_id) rows.put(BookingOf{*event.player_id, stamp.venue_id, event.booking_id});
}

void reduce(Rows& rows, const Stamp&, const BookingChanged& event) {
  amend(rows, event.booking_id, [&](Booking& booking) { booking.plan = event.plan; });
}

void reduce(Rows& rows, const Stamp&, const BookingCancelled& event) {
  amend(rows, event.booking_id, [](Booking& booking) { booking.status = Status::cancelled; });
}

void reduce(Rows& rows, const Stamp&, const BookingReinstated& event) {
  amend(rows, event.booking_id, [](Booking& booking) { booking.status = Status::booked; });
}

void reduce(Rows& rows, const Stamp&, const CheckedIn& event) {
  amend(rows, event.booking_id, [&](Booking& booking) {
    booking.status = Status::checked_in;
    booking.session_id = event.session_id;
    booking.is_counted = false;
  });
  rows.put(Arrival{event.session_id, event.booking_id});
}

void reduce(Rows& rows, const Stamp&, const BookingMissed& event) {
  amend(rows, event.booking_id, [&](Booking& booking) {
    booking.status = Status::no_show;
    booking.is_counted = event.is_counted;
  });
}

void reduce(Rows& rows, const Stamp&, const GuestErased& event) {
  amend(rows, event.booking_id, [](Booking& booking) {
    booking.plan.guest.reset();
    booking.plan.note.reset();
  });
}

void reduce(Rows& rows, const Stamp&, const PolicyChanged& event) { rows.put(event.policy); }

void reduce(Rows& rows, const Stamp& stamp, const KioskPlaced& event) {
  rows.put(Kiosk{stamp.venue_id, event.actor_id, event.table_id});
}

}  // namespace baize::booking
