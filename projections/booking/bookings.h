#pragma once

#include <optional>
#include <vector>

#include "projections/reading.h"
#include "schemas/booking_api.h"
#include "schemas/hall.h"

namespace baize::booking {

inline constexpr std::uint16_t booking_lapses = 2100;

inline constexpr Duration shortest_booking = minutes(15);
inline constexpr Duration longest_booking = days(1);

constexpr Instant earlier(Instant at, Duration by) { return {at.micros - by.micros}; }

// slots.cpp

Policy policy_of(const Reading& at);
/// One that takes bookings.
bool is_in_service(const hall::HallTable& table);

/// Where a table is spoken for within a span, in order of their starts: by bookings that wait, and
/// by the party at it until their booking ends.
std::vector<Span> claims_on(const RowSource& rows, HallTableId table, Span within,
                            std::optional<BookingId> except = {});
/// The first that waits for its party, who may be late.
const Slot* next_slot(const RowSource& rows, HallTableId table);
/// The parts of a span that members may book, in order.
std::vector<Span> members_hours(const Reading& at, Span within);
/// The first moment from which a member may have a table.
Instant offered_from(const Reading& at, const hall::HallTable& table);
Outcome<Openings> show_openings(const Reading& at, const ShowOpenings& query);

// queries.cpp

Outcome<const Booking*> find_booking(const Reading& at, BookingId id);
/// Another member's is not found.
Outcome<const Booking*> find_own(const Reading& at, BookingId id, PlayerId player);
/// A member's that wait for them at the venue, soonest first.
std::vector<const Booking*> awaiting(const Reading& at, PlayerId player);
/// The last that they made at the venue, newest first.
std::vector<const Booking*> latest_of(const Reading& at, PlayerId player,
                                      std::optional<BookingId> before, std::int64_t limit);
Range<BookingAt> starting_in(VenueId venue, Span span);
Span span_of(const Reading& at, Day day);
Day day_of(const Reading& at, Instant moment);
Instant check_in_from(const Reading& at, const Booking& booking);

Outcome<Policy> show_policy(const Reading& at, const ShowPolicy& query);
Outcome<BookingView> show_booking(const Reading& at, const ShowBooking& query);
Outcome<Calendar> show_calendar(const Reading& at, const ShowCalendar& query);
Outcome<BookingPage> list_next(const Reading& at, const ListNext& query);
Outcome<BookingPage> list_bookings(const Reading& at, const ListBookings& query);
Outcome<MyBookings> list_my_bookings(const Reading& at, const ListMyBookings& query);

// kiosks.cpp

/// The one table that a kiosk starts, if it is kept to one.
std::optional<HallTableId> table_of_kiosk(const RowSource& rows, VenueId venue, ActorId kiosk);
KioskTable offer_of(const Reading& at, const hall::HallTable& table);
KioskScreen screen_of(const Reading& at, ActorId kiosk);

}  // namespace baize::booking
