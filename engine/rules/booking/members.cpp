// What a member may do from their own phone, within the venue's policy.

#include <algorithm>

#include "engine/rules/booking/rules.h"
#include "projections/booking/bookings.h"
#include "projections/hall/hall.h"
#include "projections/players/players.h"

namespace baize::booking {
namespace {

/// Cancelled ones too, so that nobody can fill a day's calendar with them.
constexpr std::int64_t most_made_in_a_day = 30;

template <class Command>
Outcome<void> is_within_policy(const Reading& at, const Command& command) {
  const Policy policy = policy_of(at);
  if (!policy.members_book || players::get_player(at.rows, command.player_id).bar_reason)
    return refuse(Refusal::not_bookable);
  if (command.minutes > policy.longest_minutes)
    return invalid("minutes", Cause::too_large, policy.longest_minutes);

  const Span span{command.starts_at, command.starts_at + minutes(command.minutes)};
  const bool is_too_far =
      day_of(at, span.from).number - day_of(at, at.now).number > policy.days_ahead;
  if (is_too_far || members_hours(at, span) != std::vector{span})
    return refuse(Refusal::not_bookable, {.field = "starts_at"});

  const auto table = hall::find_table(at, command.table_id);
  if (!table) return refusal_of(table);
  // The time that they chose from a list has come nearer while they were choosing.
  if ((*table)->session_id && span.from + shortest_booking <= offered_from(at, **table))
    return refuse(Refusal::table_not_available);
  return {};
}

Outcome<void> may_book_another(const Reading& at, PlayerId member) {
  const std::int64_t most = policy_of(at).most_per_member;
  if (std::ssize(awaiting(at, member)) >= most) return limit_reached("bookings", most);
  const auto is_recent = [&](const Booking* made) { return at.now - made->made_at < days(1); };
  if (std::ranges::count_if(latest_of(at, member, {}, most_made_in_a_day), is_recent) ==
      most_made_in_a_day) {
    return refuse(Refusal::not_bookable);
  }
  return {};
}

}  // namespace

Outcome<MyBookings> book_myself(Context& at, const BookMyself& command) {
  const PlayerId me = command.player_id;
  const Book wanted{.table_id = command.table_id,
                    .starts_at = command.starts_at,
                    .minutes = command.minutes,
                    .player_id = me,
                    .party = command.party};
  return is_within_policy(at, command)
      .and_then([&] { return may_book_another(at, me); })
      .and_then([&] { return make_booking(at, wanted, true); })
      .and_then([&](BookingId) { return list_my_bookings(at, {me}); });
}

Outcome<MyBookings> move_my_booking(Context& at, const MoveMyBooking& command) {
  return find_own(at, command.booking_id, command.player_id)
      .and_then([&](const Booking*) { return is_within_policy(at, command); })
      .and_then([&] {
        return change_booking(
            at, {command.booking_id, command.table_id, command.starts_at, command.minutes});
      })
      .and_then([&](const BookingView&) { return list_my_bookings(at, {command.player_id}); });
}

Outcome<MyBookings> cancel_my_booking(Context& at, const CancelMyBooking& command) {
  return find_own(at, command.booking_id, command.player_id)
      .and_then([&](const Booking*) { return cancel_booking(at, {command.booking_id}); })
      .and_then([&](const BookingView&) { return list_my_bookings(at, {command.player_id}); });
}

}  // namespace baize::booking
