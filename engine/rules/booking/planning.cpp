// Making, changing and cancelling bookings.

#include <algorithm>

#include "engine/rules/booking/rules.h"
#include "engine/rules/guards.h"
#include "engine/rules/players/rules.h"
#include "projections/booking/bookings.h"
#include "projections/hall/hall.h"
#include "projections/players/players.h"

namespace baize::booking {
namespace {

constexpr std::int64_t furthest_days = 730;
constexpr std::int64_t most_in_a_day = 2000;
constexpr std::int64_t most_awaiting_a_member = 200;

Outcome<Booking> waiting_booking(const Reading& at, BookingId id) {
  const auto booking = find_booking(at, id);
  if (!booking) return refusal_of(booking);
  if ((*booking)->status != Status::booked) return refuse(Refusal::booking_closed);
  return **booking;
}

/// The quarter of an hour that is under way can still be booked.
Outcome<void> check_start(const Reading& at, Instant start) {
  if (start + shortest_booking <= at.now) {
    return refuse(Refusal::invalid_request, {.field = "starts_at", .cause = Cause::not_allowed},
                  "starts_at has passed.");
  }
  if (start - at.now > days(furthest_days)) return limit_reached("days_ahead", furthest_days);
  return has_room(at, starting_in(at.venue_id, span_of(at, day_of(at, start))), "bookings",
                  most_in_a_day);
}

/// Gives a plan its table and its time.
Outcome<void> place(const Reading& at, BookingId id, Plan& plan, HallTableId table_id, Span span) {
  const auto table = hall::find_table(at, table_id);
  if (!table) return refusal_of(table);
  if (!is_in_service(**table)) return refuse(Refusal::table_not_available);
  if (span.until <= at.now) {
    return refuse(Refusal::invalid_request, {.field = "minutes", .cause = Cause::not_allowed},
                  "minutes would have the booking end in the past.");
  }
  if (auto clear = is_unclaimed(at, table_id, span, id); !clear) return clear;

  plan.table_id = table_id;
  plan.starts_at = span.from;
  plan.ends_at = span.until;
  plan.lapses_at =
      std::min(std::max(span.from, at.now) + minutes(policy_of(at).late_minutes), span.until);
  return {};
}

/// Who is coming: what booking and changing have in common.
template <class Command>
Outcome<void> describe_party(Context& at, BookingId id, std::optional<PlayerId> member, Plan& plan,
                             const Command& command) {
  if (member && command.name) return invalid("name", Cause::not_allowed);
  if (member && command.phone) return invalid("phone", Cause::not_allowed);
  const auto sealed = [&](const std::string& text) -> std::optional<Sealed> {
    if (text.empty()) return std::nullopt;
    return member ? seal_remark(at, member, text) : at.seal(id, text);
  };
  change_or_clear(plan.party, command.party);
  if (command.note) plan.note = sealed(*command.note);
  if (member) return {};

  if (!plan.guest && !command.name) return invalid("name", Cause::missing);
  Guest guest = plan.guest.value_or(Guest{});
  if (command.name) guest.name = at.seal(id, *command.name);
  if (command.phone) {
    guest.phone = sealed(*command.phone);
    guest.phone_handle = players::phone_handle(at.secrets, *command.phone);
  }
  plan.guest = std::move(guest);
  return {};
}

Outcome<PlayerId> bookable_member(const Reading& at, PlayerId id) {
  const auto player = players::known_player(at, id);
  if (!player) return refusal_of(player);
  const PlayerId member = (*player)->id;
  return players::may_play(at, member)
      .and_then(
          [&] { return has_room(at, under<Expected>(member), "bookings", most_awaiting_a_member); })
      .map([&] { return member; });
}

void record_cancellation(Context& at, const Booking& booking) {
  at.record(BookingCancelled{booking.id, booking.plan.table_id, booking.plan.starts_at});
}

Outcome<void> reinstate(Context& at, const Envelope&, const BookingCancelled& event) {
  const Booking booking = at.rows.get<Booking>(event.booking_id);
  const Plan& plan = booking.plan;
  const bool is_erased = booking.player_id ? players::get_player(at.rows, *booking.player_id).erased
                                           : !plan.guest.has_value();
  if (booking.status != Status::cancelled || plan.lapses_at <= at.now || is_erased)
    return refuse(Refusal::action_overtaken);
  return is_unclaimed(at, plan.table_id, {plan.starts_at, plan.ends_at}, booking.id).map([&] {
    at.record(BookingReinstated{booking.id, plan.table_id, plan.starts_at});
  });
}

Outcome<void> change_hour(std::string& hour, const std::optional<std::string>& given,
                          std::string_view field) {
  if (!given) return {};
  const auto time = parse_time_of_day(*given);
  if (!time) return invalid(field, Cause::not_a_time);
  hour = time_of_day_text(*time);
  return {};
}

}  // namespace

Outcome<void> is_unclaimed(const Reading& at, HallTableId table, Span span, BookingId booking) {
  if (!claims_on(at.rows, table, span, booking).empty()) return refuse(Refusal::booking_overlaps);
  return {};
}

Outcome<BookingId> make_booking(Context& at, const Book& command, bool by_member) {
  std::optional<PlayerId> member;
  if (command.player_id) {
    const auto player = bookable_member(at, *command.player_id);
    if (!player) return refusal_of(player);
    member = *player;
  }
  const auto id = at.new_id<BookingId>();
  const Span span{command.starts_at, command.starts_at + minutes(command.minutes)};
  Plan plan;
  return check_start(at, span.from)
      .and_then([&] { return place(at, id, plan, command.table_id, span); })
      .and_then([&] { return describe_party(at, id, member, plan, command); })
      .map([&] {
        at.record(BookingMade{id, plan.table_id, plan.starts_at, member, plan, by_member});
        return id;
      });
}

Outcome<BookingView> book(Context& at, const Book& command) {
  return make_booking(at, command, false).and_then([&](BookingId id) {
    return show_booking(at, {id});
  });
}

Outcome<BookingView> change_booking(Context& at, const ChangeBooking& command) {
  const auto booking = waiting_booking(at, command.booking_id);
  if (!booking) return refusal_of(booking);
  const Plan& was = booking->plan;
  const HallTableId table = command.table_id.value_or(was.table_id);
  const Instant start = command.starts_at.value_or(was.starts_at);
  const Instant end =
      start + (command.minutes ? minutes(*command.minutes) : was.ends_at - was.starts_at);

  Plan plan = was;
  auto changed = start == was.starts_at ? Outcome<void>{} : check_start(at, start);
  if (changed && (table != was.table_id || start != was.starts_at || end != was.ends_at))
    changed = place(at, booking->id, plan, table, {start, end});
  return changed
      .and_then([&] { return describe_party(at, booking->id, booking->player_id, plan, command); })
      .and_then([&] {
        if (plan != was) at.record(BookingChanged{booking->id, table, start, plan});
        return show_booking(at, {booking->id});
      });
}

Outcome<BookingView> cancel_booking(Context& at, const CancelBooking& command) {
  return waiting_booking(at, command.booking_id).map([&](const Booking& booking) {
    record_cancellation(at, booking);
    return with_action(at, *show_booking(at, {booking.id}));
  });
}

Outcome<BookingView> erase_guest(Context& at, const EraseGuest& command) {
  const auto found = find_booking(at, command.booking_id);
  if (!found) return refusal_of(found);
  const Booking booking = **found;
  if (booking.player_id) {
    return refuse(Refusal::invalid_request, {.field = "booking_id", .cause = Cause::not_allowed},
                  "That booking is a member's. Erase the member instead.");
  }
  if (!booking.plan.guest) return refuse(Refusal::player_erased);

  if (booking.status == Status::booked) record_cancellation(at, booking);
  at.record(GuestErased{booking.id});
  at.record(KeyDestroyed{id_cast(booking.id)});
  return show_booking(at, {booking.id});
}

Outcome<Policy> change_policy(Context& at, const ChangePolicy& command) {
  Policy policy = policy_of(at);
  change(policy.early_minutes, command.early_minutes);
  change(policy.late_minutes, command.late_minutes);
  change(policy.hold_minutes, command.hold_minutes);
  change(policy.members_book, command.members_book);
  change(policy.days_ahead, command.days_ahead);
  change(policy.longest_minutes, command.longest_minutes);
  change(policy.most_per_member, command.most_per_member);
  return change_hour(policy.opens_at, command.opens_at, "opens_at")
      .and_then([&] { return change_hour(policy.closes_at, command.closes_at, "closes_at"); })
      .map([&] {
        if (policy != policy_of(at)) at.record(PolicyChanged{policy});
        return policy;
      });
}

std::vector<Reversal> reversals() { return {reversal(reinstate)}; }

Outcome<void> part_with(Context& at, PlayerId player, bool /*forfeit*/) {
  const VenueId home = at.venue_id;
  for (const Expected& expected : copies(at.rows.scan(under<Expected>(player), no_limit))) {
    const Booking booking = at.rows.get<Booking>(expected.booking_id);
    at.go_to(booking.venue_id);
    record_cancellation(at, booking);
  }
  at.go_to(home);
  return {};
}

}  // namespace baize::booking
