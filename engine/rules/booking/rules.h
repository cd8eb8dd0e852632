#pragma once

#include <vector>

#include "engine/catalogue.h"
#include "engine/rules/context.h"
#include "schemas/booking_api.h"

namespace baize::booking {

// planning.cpp
Outcome<BookingView> book(Context& at, const Book& command);
Outcome<BookingView> change_booking(Context& at, const ChangeBooking& command);
Outcome<BookingView> cancel_booking(Context& at, const CancelBooking& command);
Outcome<BookingView> erase_guest(Context& at, const EraseGuest& command);
Outcome<Policy> change_policy(Context& at, const ChangePolicy& command);
std::vector<Reversal> reversals();
/// Cancels what waits for them.
Outcome<void> part_with(Context& at, PlayerId player, bool forfeit);

Outcome<BookingId> make_booking(Context& at, const Book& command, bool by_member);
/// Refuses a span that another booking has any of.
Outcome<void> is_unclaimed(const Reading& at, HallTableId table, Span span, BookingId booking);

// arriving.cpp
Outcome<BookingView> check_in(Context& at, const CheckIn& command);
void mark_no_show(Context& at, AnyId booking);

// members.cpp
Outcome<MyBookings> book_myself(Context& at, const BookMyself& command);
Outcome<MyBookings> move_my_booking(Context& at, const MoveMyBooking& command);
Outcome<MyBookings> cancel_my_booking(Context& at, const CancelMyBooking& command);

// kiosks.cpp
Outcome<Kiosk> place_kiosk(Context& at, const AddKiosk& command);
/// The kiosk is the actor. Only a number that is nobody's card is refused with the field `card`.
Outcome<Tapped> tap(Context& at, const Tap& command);

}  // namespace baize::booking
